// jackdaw report: the statistics of one or more result folders.

#include "cli/cli.h"
#include "cli/progress.h"
#include "data/data_path.h"
#include "match/stats/summary.h"
#include "match/store/archive.h"
#include "report/page.h"
#include "report/plots.h"
#include "report/quality.h"
#include "util/file.h"
#include "util/text.h"

typedef struct {
    gboolean json, luck, rejudge;
    char *html, *plot, *judge, *luck_network;
} ReportFlags;

// What the flags want from each game, beyond the standings. Either may be NULL.
typedef struct {
    ReportStats *stats;
    MoveSample *sample;
} Collectors;

static void collect(void *context, const SavedGame *game) {
    const Collectors *collectors = context;
    if (collectors->stats)
        report_stats_add(collectors->stats, game);
    if (collectors->sample)
        move_sample_offer(collectors->sample, game);
}

static void show_progress(void *progress, int judged) {
    progress_update(progress, judged, NULL);
}

static Quality *judge(const Manifest *manifest, MoveSample *sample, const Arguments *arguments,
                      GError **error) {
    Setup setup;
    Choices chosen = {arguments->lexicon, .network = ANY_NETWORK, .network_is_optional = true};
    if (!manifest_load_setup(manifest, arguments->catalog, &chosen, &setup, error))
        return NULL;
    g_autoptr(GArray) list = move_sample_list(sample);

    Progress progress = progress_start("judging", list->len);
    g_autoptr(JudgePool) judges =
        judge_pool_new(threads_or_cores(arguments->threads), show_progress, &progress);
    Quality *quality = quality_measure(list, &setup, &DEFAULT_JUDGE_LIMITS, judges, error);
    progress_finish(&progress);
    return quality;
}

static void show_luck_progress(void *progress, int64_t done, int64_t total) {
    progress_follow(progress, "judging luck", done, total);
}

// The luck of the games that need judging, and the data that it is judged by.
typedef struct {
    Setup setup;
    LuckLedger *ledger;
} FreshLuck;

static bool judge_luck(Archive *archive, const ReportFlags *flags, const Arguments *arguments,
                       FreshLuck *fresh, GError **error) {
    const Manifest *manifest = archive_manifest(archive);
    Choices chosen = {
        .lexicon = arguments->lexicon,
        .leaves = given_or(arguments->data.leaves, manifest_leaves(manifest)),
        .network = given_or(flags->luck_network, ANY_NETWORK),
    };
    if (!manifest_load_setup(manifest, arguments->catalog, &chosen, &fresh->setup, error))
        return false;
    fresh->ledger = luck_ledger_new(&fresh->setup, &manifest->schedule);
    uint64_t judge_id = luck_ledger_judge_id(fresh->ledger);
    if (manifest->schedule.sprt.is_adjusted && judge_id != manifest->schedule.luck_judge)
        return FAIL(
            error, ERROR_BAD_INPUT,
            "the SPRT was run with another judge of luck, so its games cannot be judged again");
    g_autoptr(Standings) standings = archive_read(
        archive, flags->rejudge ? luck_ledger_note_any : luck_ledger_note, fresh->ledger, error);
    LedgerWork work = {threads_or_cores(arguments->threads), NULL, show_luck_progress,
                       &(Progress){0}};
    if (!standings || !luck_ledger_judge(fresh->ledger, &work, error))
        return false;
    archive_use_luck(archive, judge_id, fresh->ledger);
    return true;
}

// All games get one judge: the one that they have, if it is the same for all, and otherwise ours.
static bool settle_luck(Archive *archive, const ReportFlags *flags, const Arguments *arguments,
                        FreshLuck *fresh, GError **error) {
    bool wants_ours = flags->rejudge || flags->luck_network;
    if (!flags->luck && !wants_ours && !archive_manifest(archive)->schedule.sprt.is_adjusted)
        return true;
    uint64_t stored = 0;
    if (!wants_ours && !archive_find_judge(archive, &stored, error))
        return false;
    if (!stored)
        return judge_luck(archive, flags, arguments, fresh, error);
    archive_use_luck(archive, stored, NULL);
    return true;
}

static void print_summary(const Standings *standings, const PageContents *contents, bool as_json) {
    g_autoptr(GString) summary = g_string_new(NULL);
    if (as_json && contents->quality)
        quality_write_json(summary, contents->quality, standings);
    else if (as_json)
        summary_write_json(summary, standings);
    else
        summary_write_text(summary, standings, contents->conditions);
    if (!as_json && contents->quality)
        quality_write_text(summary, contents->quality, standings);
    cli_print(summary, as_json);
}

// A file is replaced whole or not at all. A link, a pipe or a device is written through.
static bool save_files(const ReportFlags *flags, const PageContents *contents, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (flags->html) {
        page_write(text, contents);
        if (!save_text(flags->html, text, error))
            return false;
    }
    if (flags->plot)
        plot_win_rate(g_string_truncate(text, 0), contents->stats);
    return !flags->plot || save_text(flags->plot, text, error);
}

// The summary comes before the files, so that a full disk does not waste a long judging.
static bool report(Archive *archive, const ReportFlags *flags, int moves_to_judge,
                   const Arguments *arguments, GError **error) {
    const Manifest *manifest = archive_manifest(archive);
    g_autoptr(ReportStats) stats = flags->html || flags->plot ? report_stats_new(manifest) : NULL;
    g_autoptr(MoveSample) sample =
        moves_to_judge ? move_sample_new(&manifest->schedule, moves_to_judge) : NULL;
    g_autoptr(Standings) standings =
        archive_read(archive, collect, &(Collectors){stats, sample}, error);
    if (!standings)
        return false;
    for (const char *const *warning = archive_warnings(archive); *warning; warning++)
        cli_warn("%s", *warning);
    g_autofree Quality *quality = sample ? judge(manifest, sample, arguments, error) : NULL;
    if (sample && !quality)
        return false;
    g_autofree char *conditions = manifest_describe(manifest);
    PageContents contents = {stats, quality, conditions, archive_warnings(archive)};
    print_summary(standings, &contents, flags->json);
    return save_files(flags, &contents, error);
}

int command_report(int argc, char **argv) {
    ReportFlags flags = {0};
    const GOptionEntry entries[] = {
        SWITCH("json", json, "Print the summary as JSON"),
        TEXT_FLAG(html, "Write a page with plots", "FILE"),
        TEXT_FLAG(plot, "Write the plot of the win rate", "FILE.svg"),
        SWITCH("luck", luck, "Take the luck of the draw out of results"),
        SWITCH("rejudge", rejudge, "The same, judging afresh the luck that is stored"),
        {"luck-network", 0, 0, G_OPTION_ARG_FILENAME, &flags.luck_network,
         "The same, judged by this network (default: auto)", "NAME|none"},
        TEXT_FLAG(judge, "Measure the quality of N of each player's moves", "N"),
        {0},
    };
    const Usage usage = {
        .command = "report",
        .operands = "DIR...",
        .summary = "Prints the statistics of a match from its folder, or its shards' folders.",
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    int moves_to_judge = 0;
    if (arguments.operand_count == 0)
        return cli_usage_error(&usage, "name a folder that jackdaw match --out wrote");
    if (!flag_int(flags.judge, "--judge", 1, MAX_SAMPLED_MOVES, &moves_to_judge, &error))
        return cli_usage_error(&usage, "%s", error->message);
    if (!check_export_path(flags.html, &error) || !check_export_path(flags.plot, &error))
        return cli_fail(error);

    if (!flags.html && !flags.plot)
        end_when_reader_leaves();

    g_autoptr(Archive) archive = archive_open(arguments.operands, &error);
    FreshLuck fresh = {0};
    bool is_done = archive && settle_luck(archive, &flags, &arguments, &fresh, &error) &&
                   report(archive, &flags, moves_to_judge, &arguments, &error);
    if (fresh.ledger)
        luck_ledger_free(fresh.ledger);
    return is_done ? STATUS_DONE : cli_fail(error);
}
