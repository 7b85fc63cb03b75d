// jackdaw play: a game in the terminal.
#include "play/play.h"
#include "cli/cli.h"
#include "data/default_lexicon.h"
#include "gcg/choices.h"
#include "gcg/read.h"
#include "notation/moves.h"

enum {
    MAX_MOVETIME_MS = 60 * 60 * 1000,
    LONGEST_WAIT_MS = 2000, // for an opponent on a clock
    MOST_TURNS = 30,        // that it keeps time for
};

#define ADVISER "maven:Name=the adviser"

typedef struct {
    char *against, *skill, *challenge, *clock, *movetime, *name, *seed, *save;
    gboolean second, resume;
} PlayFlags;

// A game that is being resumed.
typedef struct {
    char *path;
    char *text;
    GcgRecord *header;
    char *lexicon; // our name for its word list
} ResumedGame;

static void resumed_game_clear(ResumedGame *saved) {
    g_free(saved->path);
    g_free(saved->text);
    if (saved->header)
        gcg_record_free(saved->header);
    g_free(saved->lexicon);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ResumedGame, resumed_game_clear)

static bool blame_file(const ResumedGame *saved, GError **error) {
    error_locate(error, ERROR_BAD_INPUT, "%s: ", saved->path);
    return false;
}

static bool names_a_folder(const PlayerSpec *spec) {
    for (int i = 0; i < spec->setting_count; i++)
        if (g_ascii_strcasecmp(spec->settings[i].name, "DataPath") == 0)
            return true;
    return false;
}

// A file can come from anyone, so no program is run and no folder is read on its word alone.
static bool check_opponent(const PlayTerms *terms, GError **error) {
    g_autoptr(PlayerSpec) spec = player_spec_parse(terms->against, error);
    g_autofree char *quoted = g_shell_quote(terms->against);
    return spec &&
           ((spec->builtin && !names_a_folder(spec)) ||
            FAIL(error, ERROR_BAD_INPUT,
                 "the opponent names a program or a folder; to use it again, add --against %s",
                 quoted));
}

static bool open_saved(const PlayFlags *flags, const char *named, Catalog *catalog,
                       ResumedGame *saved, PlayTerms *terms, GError **error) {
    saved->path = named ? g_strdup(named) : autosave_latest_game(error);
    saved->text = saved->path ? catalog_read_text(catalog, saved->path, MAX_GCG_MB, error) : NULL;
    if (!saved->text)
        return false;
    return (saved_game_read_terms(saved->text, terms, error) &&
            (flags->against || flags->skill || !terms->against || check_opponent(terms, error))) ||
           blame_file(saved, error);
}

static void take_text(char **term, const char *flag) {
    if (!flag)
        return;
    g_free(*term);
    *term = g_strdup(flag);
}

static bool read_opponent(const PlayFlags *flags, PlayTerms *terms, GError **error) {
    int skill = 0;
    if (!flag_int(flags->skill, "--skill", 1, FULL_SKILL, &skill, error))
        return false;
    g_autofree char *levelled = g_strdup_printf("maven:Skill=%d,Name=skill %d", skill, skill);
    take_text(&terms->against, skill ? levelled : flags->against);
    take_text(&terms->against, terms->against ? NULL : "maven");
    return true;
}

static bool read_clocks(const PlayFlags *flags, PlayTerms *terms, GError **error) {
    TimeControl control = {0};
    if (!flag_clock(flags->clock, &control, error))
        return false;
    if (flags->clock)
        terms->clocks[0] = terms->clocks[1] = game_clock_start(control);
    return true;
}

// An engine that was told of a long clock would keep the person waiting for minutes.
static int engine_movetime_ms(const PlayTerms *terms) {
    const GameClock *clock = &terms->clocks[0];
    if (terms->movetime_ms || !game_clock_runs(clock))
        return terms->movetime_ms;
    return (int)CLAMP(clock->control.initial_ms / MOST_TURNS, 1, LONGEST_WAIT_MS);
}

static bool read_terms(const PlayFlags *flags, PlayTerms *terms, Lineup *lineup, GError **error) {
    take_text(&terms->name, flags->name && *flags->name ? flags->name : NULL);
    if (!read_opponent(flags, terms, error) || !read_clocks(flags, terms, error) ||
        (flags->challenge && !challenge_rule_parse(flags->challenge, &terms->challenge, error)) ||
        !flag_int(flags->movetime, "--movetime", 1, MAX_MOVETIME_MS, &terms->movetime_ms, error) ||
        !lineup_add_player(lineup, terms->against, error))
        return false;
    if (lineup->participants[0].spec->clock_ms)
        return FAIL(error, ERROR_BAD_INPUT, "the clock is the game's: use --clock, or MoveTime");
    take_text(&terms->against, lineup->participants[0].text);
    lineup->challenge = terms->challenge;
    lineup->limit.movetime_ms = engine_movetime_ms(terms);
    return lineup_add_player(lineup, ADVISER, error);
}

static bool load_data(const Arguments *arguments, ResumedGame *saved, Lineup *lineup,
                      GError **error) {
    if (saved->text) {
        saved->header = gcg_read_header(saved->text);
        saved->lexicon = gcg_find_lexicon(saved->header, arguments->catalog);
        lineup->data = gcg_choices(saved->header, &arguments->data, saved->lexicon);
        if (lineup->data.lexicon && !arguments->lexicon && !saved->lexicon)
            return FAIL(error, ERROR_BAD_INPUT,
                        "the game's word list, %s, is not here: give it or another with --lexicon",
                        lineup->data.lexicon);
    }
    if (!lineup->data.lexicon)
        lineup->data.lexicon = default_lexicon(arguments->catalog, error);
    return lineup->data.lexicon && lineup_load(lineup, arguments->catalog, error);
}

// A record is saved over only if nothing in it would be lost. Otherwise play goes on in a new file.
static bool resume(const ResumedGame *saved, const Setup *setup, uint64_t seed, Game *game,
                   PlayTerms *terms, Autosave *autosave, GError **error) {
    bool is_whole = false;
    if (!saved_game_resume(saved->text, &setup->rules, setup->knowledge.lexicon, seed, game, terms,
                           &is_whole, error))
        return blame_file(saved, error);
    // Read as autosaving will read it, which is without --encoding, and not from a pipe.
    g_autofree char *held = is_whole ? gcg_load_text(saved->path, NULL) : NULL;
    if (held)
        autosave_adopt(autosave, saved->path, held);
    if (held && !autosave->path)
        autosave->path = g_strdup(saved->path);
    return true;
}

static bool set_up_and_play(const PlayFlags *flags, const ResumedGame *saved, const Lineup *lineup,
                            uint64_t seed, PlayTerms *terms, GError **error) {
    const Setup *setup = &lineup->setup;
    g_autoptr(Game) game = game_new();
    g_auto(Autosave) autosave = autosave_at(flags->save);
    Bag bag = bag_shuffled(setup->rules.alphabet, seed);
    game_start(game, &setup->rules, setup->knowledge.lexicon, &bag, terms->clocks[0].control);
    return (!saved->text || resume(saved, setup, seed, game, terms, &autosave, error)) &&
           (!flags->save || autosave_may_write(&autosave, flags->save, error)) &&
           play_run(game, terms, lineup, &autosave, error);
}

// NULL if the flags go together.
static const char *find_clash(const PlayFlags *flags, const Arguments *arguments) {
    if (arguments->operand_count > (flags->resume ? 1 : 0))
        return "only --resume takes a FILE, and only one";
    if (flags->against && flags->skill)
        return "give only one of --against and --skill";
    if (flags->resume && flags->second)
        return "--second is for a new game";
    return flags->save && !*flags->save ? "--save needs a file" : NULL;
}

static int run(const PlayFlags *flags, const Arguments *arguments) {
    const char *clash = find_clash(flags, arguments);
    if (clash)
        return cli_usage_error(arguments->usage, "%s", clash);
    g_autoptr(GError) error = NULL;
    g_auto(ResumedGame) saved = {0};
    g_auto(PlayTerms) terms = {.seat = flags->second};
    g_auto(Lineup) lineup = cli_lineup(arguments);
    const char *named = arguments->operand_count ? arguments->operands[0] : flags->save;
    uint64_t seed = fresh_seed();
    if (flags->resume && !open_saved(flags, named, arguments->catalog, &saved, &terms, &error))
        return cli_fail(error);
    if (!flag_seed(flags->seed, &seed, &error) || !read_terms(flags, &terms, &lineup, &error))
        return cli_usage_error(arguments->usage, "%s", error->message);
    if (!load_data(arguments, &saved, &lineup, &error) ||
        !set_up_and_play(flags, &saved, &lineup, seed, &terms, &error))
        return cli_fail(error);
    return STATUS_DONE;
}

int command_play(int argc, char **argv) {
    PlayFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(against, "The opponent (default: maven)", "PLAYER"),
        TEXT_FLAG(skill, "Or its level, from 1 (beginner) to 10 (maven)", "N"),
        SWITCH("second", second, "Let the opponent move first"),
        TEXT_FLAG(challenge, "The challenge rule (default: void)", "RULE"),
        TEXT_FLAG(clock, "Each player's time, and seconds added a move", "MIN:SEC[+INC]"),
        TEXT_FLAG(movetime, "Milliseconds for each of the opponent's moves", "MS"),
        TEXT_FLAG(name, "Your name in the record (default: You)", "NAME"),
        TEXT_FLAG(seed, "Deals the tiles (default: random)", "S"),
        TEXT_FLAG(save, "Save in this new file after each move", "FILE"),
        SWITCH("resume", resume, "Go on with the game in FILE, or else the latest"),
        {0},
    };
    const Usage usage = {
        .command = "play",
        .operands = "[--resume [FILE]]",
        .summary = "Plays a game in the terminal, and saves it as GCG after each move.",
        .details = "A PLAYER is, from the weakest, beginner, casual, club, plodder, greedy,\n"
                   "instinct, maven or champion, with any engine options, as in maven:Plies=2;\n"
                   "or another program, as cmd:COMMAND.\n"
                   "A RULE is void, single, double, triple, five_point or ten_point.",
        .entries = entries,
        .takes_threads = true,
        .asks_default_lexicon = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    return run(&flags, &arguments);
}
