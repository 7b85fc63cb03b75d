// jackdaw check: tells an engine's author what their engine gets wrong.
#include "check/check.h"
#include "cli/cli.h"
#include "client/client.h"

static void print_finding(void *context, const Finding *finding) {
    int *counts = context;
    const Step *step = finding->step;
    const char *marks[MARKS] = {"ok", "warn", "FAIL", "skip"};
    counts[finding->mark]++;
    printf("%-4s  %-14s  %s\n", marks[finding->mark], step->name, step->demand);
    if (finding->problem) {
        printf("      The engine %s.\n      %s\n", finding->problem, step->advice);
        for (const GList *line = finding->transcript; line; line = line->next)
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

    int counts[MARKS] = {0};
    g_autofree char *lexicon_folder = lexicon_folder_of(arguments.lexicon_given);
    check_engine(arguments.operands, &setup, lexicon_folder, print_finding, counts);
    printf("\n%d passed, %d failed, %d warned, %d skipped\n", counts[MARK_PASS], counts[MARK_FAIL],
           counts[MARK_WARN], counts[MARK_SKIP]);
    return counts[MARK_FAIL] ? STATUS_FAILED : STATUS_DONE;
}
