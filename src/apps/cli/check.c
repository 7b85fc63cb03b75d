// jackdaw check: tells an engine's author what their engine gets wrong.
#include "check/check.h"
#include "cli/cli.h"
#include "client/client.h"

static void print_result(void *context, const StepResult *result) {
    int *counts = context;
    const CheckStep *step = result->step;
    const char *statuses[STEP_STATUSES] = {"ok", "warn", "FAIL", "skip"};
    counts[result->status]++;
    printf("%-4s  %-14s  %s\n", statuses[result->status], step->name, step->demand);
    if (result->problem) {
        printf("      The engine %s.\n      %s\n", result->problem, step->advice);
        for (const GList *line = result->transcript; line; line = line->next)
            printf("        %s\n", (const char *)line->data);
    }
    fflush(stdout);
}

int command_check(int argc, char **argv) {
    const Usage usage = {
        .command = "check",
        .operands = "-- PROGRAM [ARGS...]",
        .summary = "Takes an engine through what the referee will ask of it, a step at a time.",
        .details = "A step that a match needs is marked FAIL if it goes wrong, and the exit\n"
                   "status is then 1. The others only warn.",
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    if (arguments.operand_count == 0)
        return cli_usage_error(&usage, "name the engine's program, after --");
    g_autoptr(GError) error = NULL;
    Setup setup;
    if (!cli_load_setup(&arguments, &setup, &error))
        return cli_fail(error);

    int counts[STEP_STATUSES] = {0};
    g_autofree char *lexicon_folder = lexicon_folder_of(arguments.lexicon_given);
    check_engine(arguments.operands, &setup, lexicon_folder, print_result, counts);
    printf("\n%d passed, %d failed, %d warned, %d skipped\n", counts[STEP_PASS], counts[STEP_FAIL],
           counts[STEP_WARN], counts[STEP_SKIP]);
    return counts[STEP_FAIL] ? STATUS_FAILED : STATUS_DONE;
}
