// jackdaw lexis: the best word in a round of Lexis, the odds of a game, and practice.
#include "lexis/lexis.h"
#include "cli/cli.h"
#include "render/prompt.h"

enum { MOST_WORDS = 10 * 1000, HIGHEST_TARGET = 1000 * 1000, MOST_SECONDS = 3600 };

typedef struct {
    char *top, *target, *engine, *seconds, *seed, *bag, *premiums, *rounds;
    gboolean no_speed_bonus, json, title, odds, practice;
} LexisFlags;

// Squares such as -21 would be taken for an option. With a space before them they are not.
static char **shield_squares(char **argv) {
    GStrvBuilder *shielded = g_strv_builder_new();
    for (; *argv; argv++) {
        bool is_squares = **argv == '-' && (*argv)[1] && strchr("123@#", (*argv)[1]);
        g_autofree char *word = g_strconcat(is_squares ? " " : "", *argv, NULL);
        g_strv_builder_add(shielded, word);
    }
    char **words = g_strv_builder_end(shielded);
    g_strv_builder_unref(shielded);
    return words;
}

// NULL if the flags go together.
static const char *find_clash(const LexisFlags *flags, bool has_line) {
    bool deals = flags->odds || flags->practice;
    if (flags->odds + flags->practice + has_line > 1)
        return "give only one of LINE, --odds and --practice";
    if (!deals && (flags->seed || flags->bag || flags->premiums || flags->rounds))
        return "--seed, --bag, --premiums and --rounds go with --odds or --practice";
    if (flags->rounds && (flags->bag || flags->premiums))
        return "--rounds takes the place of --bag and --premiums";
    if (flags->practice ? flags->json : flags->seconds != NULL)
        return flags->practice ? "--practice has no --json" : "--seconds goes with --practice";
    return deals && flags->title ? "--title goes with neither --odds nor --practice" : NULL;
}

static bool read_flags(const LexisFlags *flags, Lexis *lexis, Lineup *lineup, GError **error) {
    g_autofree char *player = flags->engine ? g_strconcat("cmd:", flags->engine, NULL) : NULL;
    return flag_int(flags->top, "--top", 1, MOST_WORDS, &lexis->top, error) &&
           flag_int(flags->target, "--target", 1, HIGHEST_TARGET, &lexis->target, error) &&
           flag_int(flags->seconds, "--seconds", 0, MOST_SECONDS, &lexis->seconds, error) &&
           (!player || lineup_add_player(lineup, player, error));
}

// The odds are the same from run to run, and practice is not.
static int deal(Lexis *lexis, const Rules *rules, const LexisFlags *flags,
                const Arguments *arguments) {
    const Usage *usage = arguments->usage;
    g_autoptr(GError) error = NULL;
    uint64_t seed = flags->odds ? 0 : fresh_seed();
    if (!flag_seed(flags->seed, &seed, &error))
        return cli_usage_error(usage, "%s", error->message);
    g_auto(RoundSampler) sampler = sampler_of_rules(rules, seed);
    if (flags->bag && !sampler_set_bag(&sampler, flags->bag, &error))
        return cli_usage_error(usage, "--bag: %s", error->message);
    if (flags->premiums && !sampler_set_premiums(&sampler, flags->premiums, &error))
        return cli_usage_error(usage, "--premiums: %s", error->message);
    if ((flags->rounds &&
         !sampler_load_rounds(&sampler, arguments->catalog, flags->rounds, &error)) ||
        !(flags->odds ? lexis_print_odds : lexis_practise)(lexis, &sampler, &error))
        return cli_fail(error);
    return STATUS_DONE;
}

static int answer_once(Lexis *lexis, char **operands) {
    g_autofree char *joined = g_strjoinv(" ", operands);
    g_autofree char *line = g_utf8_make_valid(joined, -1);
    LineOutcome outcome = lexis_answer_line(lexis, line, &(int64_t){0});
    if (outcome == LINE_MISTYPED)
        return STATUS_USAGE;
    return outcome == LINE_UNANSWERED ? STATUS_FAILED : STATUS_DONE;
}

// Lexis has no use for leave values, so other data need not have any made, nor a warning of that.
static bool start_program(Client *client, Lineup *lineup, Catalog *catalog, GError **error) {
    if (lineup->lexicon || lineup->data.tiles || lineup->data.board) {
        lineup->data.leaves = UNTRAINED;
        g_setenv("JACKDAW_LEAVES", UNTRAINED, TRUE);
    }
    return lineup_load(lineup, catalog, error) && client_run(client, NULL, NULL, error);
}

static int run(const LexisFlags *flags, const Arguments *arguments) {
    const char *clash = find_clash(flags, arguments->operand_count > 0);
    if (clash)
        return cli_usage_error(arguments->usage, "%s", clash);
    g_auto(Lineup) lineup = cli_lineup(arguments);
    g_auto(Client) client = {&lineup, &lineup.participants[0], .stop = prompt_interruption()};
    Lexis lexis = {
        .client = &client,
        .screen = screen_of(stdout),
        .top = 1,
        .target = LEXIS_TARGET,
        .seconds = LEXIS_SECONDS,
        .speed_bonus = !flags->no_speed_bonus,
        .json = flags->json,
        .title = flags->title,
    };
    g_autoptr(GError) error = NULL;
    if (!read_flags(flags, &lexis, &lineup, &error))
        return cli_usage_error(arguments->usage, "%s", error->message);
    Rules *rules = &lineup.setup.rules;
    g_autoptr(OwnEngine) own =
        flags->engine ? NULL : own_engine_new(arguments->catalog, &arguments->data, rules, &error);
    if (flags->engine ? !start_program(&client, &lineup, arguments->catalog, &error) : !own)
        return cli_fail(error);
    lexis.own = own;
    lexis.alphabet = rules->alphabet;
    if (arguments->operand_count == 0)
        end_when_reader_leaves();
    if (flags->odds || flags->practice)
        return deal(&lexis, rules, flags, arguments);
    if (arguments->operand_count > 0)
        return answer_once(&lexis, arguments->operands);
    return lexis_answer_input(&lexis) ? STATUS_DONE : STATUS_FAILED;
}

int command_lexis(int argc, char **argv) {
    LexisFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(top, "Show the best N words (default: 1)", "N"),
        SWITCH("no-speed-bonus", no_speed_bonus, "Leave out the point for each letter"),
        SWITCH("json", json, "Answer with a line of JSON"),
        SWITCH("title", title, "Put the click order in the terminal's title"),
        TEXT_FLAG(target, "The total that wins a game (default: 415)", "N"),
        TEXT_FLAG(engine, "Ask this engine in place of Jackdaw", "CMD"),
        SWITCH("odds", odds, "Show how often perfect play reaches the target"),
        SWITCH("practice", practice, "Deal ten rounds, and time the answers"),
        TEXT_FLAG(seconds, "Time for a word in practice (default: 10; 0: any)", "N"),
        TEXT_FLAG(bag, "Deal from these tiles (default: all but blanks)", "TILES"),
        TEXT_FLAG(premiums, "Percent of squares that are 2, 3, @ and #", "P,P,P,P"),
        TEXT_FLAG(rounds, "Deal from the rounds recorded in this file", "FILE"),
        TEXT_FLAG(seed, "Deal the same rounds again", "S"),
        {0},
    };
    const Usage usage = {
        .command = "lexis",
        .operands = "[LINE]",
        .summary =
            "Finds the best word in a round of Lexis. With no LINE it reads line after line.",
        .details = "A LINE is the letters and then the squares, as in nedwize11@11#1. A square is\n"
                   "1 plain, 2 double letter, 3 triple letter, @ double word or # triple word.\n"
                   "Missing squares are plain, and go at a hyphen or else at the end.",
        .entries = entries,
    };
    g_auto(GStrv) shielded = shield_squares(argv);
    g_autofree char **borrowed = g_memdup2(shielded, (size_t)(argc + 1) * sizeof *shielded);
    g_auto(Arguments) arguments = cli_parse(&usage, argc, borrowed); // it drops what it has read
    return run(&flags, &arguments);
}
