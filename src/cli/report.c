// jackdaw report: the statistics of one or more result folders.
#include "cli/cli.h"
#include "match/archive.h"
#include "match/summary.h"

static void print_summary(const Archive *archive, const Standings *standings, bool as_json) {
    g_autoptr(GString) summary = g_string_new(NULL);
    g_autofree char *conditions = manifest_describe(archive_manifest(archive));
    if (as_json)
        summary_write_json(summary, standings);
    else
        summary_write_text(summary, standings, conditions);
    fputs(summary->str, stdout);
}

int command_report(int argc, char **argv) {
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the summary as JSON", NULL},
        {0},
    };
    const Usage usage = {
        .command = "report",
        .operands = "DIR...",
        .summary = "Prints the statistics of a match from its folder, or its shards' folders.",
        .entries = entries,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    if (arguments.operand_count == 0)
        return cli_usage_error(&usage, "name a folder that jackdaw match --out wrote");

    g_autoptr(GError) error = NULL;
    g_autoptr(Archive) archive = archive_open(arguments.operands, &error);
    g_autoptr(Standings) standings = archive ? archive_read(archive, NULL, NULL, &error) : NULL;
    if (!standings)
        return cli_fail(error);
    for (const char *const *warning = archive_warnings(archive); *warning; warning++)
        cli_warn("%s", *warning);
    print_summary(archive, standings, json);
    return STATUS_DONE;
}
