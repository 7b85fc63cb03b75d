#include "check/check.h"

#include "check/tested_engine.h"
#include "notation/moves.h"

#define MOVETIME_MS 30
#define CLOCK_MS 1000

enum { UNTIMED_PATIENCE_MS = 60 * 1000, LATENESS_ALLOWED_MS = 200 };

struct CheckRun {
    TestedEngine engine;
    TestGame test;
    const char *lexicon_folder; // where the word list lies, if it was given as a file
    int plays;                  // the engine's answers so far that placed tiles
};

static bool shake_hands(CheckRun *check, GError **error) {
    return tested_engine_start(&check->engine, error);
}

static bool give_name(CheckRun *check, GError **error) {
    return check->engine.gave_name || ENGINE_FAIL(error, ENGINE_REFUSAL, "sent no id name line");
}

static bool get_ready(CheckRun *check, GError **error) {
    return connection_synchronise(&check->engine.connection, REPLY_PATIENCE_MS, error);
}

static bool offer_rule(CheckRun *check, GError **error) {
    const char *rule = challenge_rule_name(game_view(check->test.game)->rules.challenge);
    return tested_engine_offer(&check->engine, "ChallengeRule", rule, error);
}

static bool take_options(CheckRun *check, GError **error) {
    TestedEngine *engine = &check->engine;
    const char *lexicon = check->test.setup->knowledge.lexicon->name;
    if (check->lexicon_folder &&
        !tested_engine_offer(engine, "DataPath", check->lexicon_folder, error))
        return false;
    return tested_engine_offer(engine, "Lexicon", lexicon, error) && offer_rule(check, error);
}

static bool start_game(CheckRun *check, GError **error) {
    return connection_new_game(&check->engine.connection, error);
}

// Starts the engine afresh, and brings it to where the steps that set it up left it.
static bool restart(CheckRun *check, GError **error) {
    tested_engine_end(&check->engine);
    return shake_hands(check, error) && take_options(check, error);
}

static bool ask(CheckRun *check, const char *go, int patience_ms, GError **error) {
    Game *game = check->test.game;
    int tiles_before = game_view(game)->position.board.tile_count;
    connection_send_position(&check->engine.connection, game);
    connection_send(&check->engine.connection, "%s", go);
    if (!tested_engine_take_move(&check->engine, game, patience_ms, error))
        return false;
    check->plays += game_view(game)->position.board.tile_count > tiles_before;
    return true;
}

static bool ask_quickly(CheckRun *check, GError **error) {
    return ask(check, "go movetime " G_STRINGIFY(MOVETIME_MS), MOVETIME_MS + MOVETIME_GRACE_MS,
               error);
}

// Each position is in a game of its own. The `isready` at the end brings a second `bestmove` to
// light.
static bool move_on(CheckRun *check, const char *go, int patience_ms, GError **error) {
    return start_game(check, error) && ask(check, go, patience_ms, error) &&
           get_ready(check, error);
}

static bool move_in_time(CheckRun *check, GError **error) {
    return start_game(check, error) && ask_quickly(check, error) && get_ready(check, error);
}

static bool move_by_iterations(CheckRun *check, GError **error) {
    return move_on(check, "go iterations 10", UNTIMED_PATIENCE_MS, error);
}

static bool move_unlimited(CheckRun *check, GError **error) {
    return move_on(check, "go", UNTIMED_PATIENCE_MS, error);
}

static bool move_on_clock(CheckRun *check, GError **error) {
    if (!check->engine.connection.speaks_ucgi)
        return move_in_time(check, error);
    g_autofree char *go = g_strdup_printf("go 1time %d 2time %d 1inc 0 2inc 0", CLOCK_MS, CLOCK_MS);
    return move_on(check, go, CLOCK_MS + UNTIMED_PATIENCE_MS, error);
}

static bool play_whole_game(CheckRun *check, GError **error) {
    if (!start_game(check, error))
        return false;
    for (const Game *game = check->test.game; !game->ending;) {
        if (game_mover(game) == 1)
            test_game_play_on(&check->test);
        else if (!ask_quickly(check, error))
            return false;
    }
    return get_ready(check, error);
}

static bool place_tiles(CheckRun *check, GError **error) {
    return check->plays > 0 || ENGINE_FAIL(error, ENGINE_REFUSAL, "only ever passed or exchanged");
}

static bool be_punctual(CheckRun *check, GError **error) {
    if (!start_game(check, error))
        return false;
    int64_t asked_at = clock_now();
    if (!ask_quickly(check, error))
        return false;
    int taken_ms = (int)((clock_now() - asked_at) / NS_PER_MS);
    return taken_ms <= MOVETIME_MS + LATENESS_ALLOWED_MS ||
           ENGINE_FAIL(error, ENGINE_HANG, "took %d ms of %d", taken_ms, MOVETIME_MS);
}

static bool move_under_challenge(CheckRun *check, GError **error) {
    return offer_rule(check, error) && move_in_time(check, error);
}

static bool stop_when_told(CheckRun *check, GError **error) {
    TestedEngine *engine = &check->engine;
    if (!offer_rule(check, error) || !start_game(check, error))
        return false;
    connection_send_position(&engine->connection, check->test.game);
    connection_send(&engine->connection, "go infinite");
    connection_send(&engine->connection, "stop");
    return tested_engine_take_move(engine, check->test.game, MOVETIME_GRACE_MS, error) &&
           get_ready(check, error);
}

static bool survive_nonsense(CheckRun *check, GError **error) {
    connection_send(&check->engine.connection, "%s", "");
    connection_send(&check->engine.connection, "xyzzy 1 2 3");
    return get_ready(check, error);
}

// Only its exit can end this wait in time.
static bool quit(CheckRun *check, GError **error) {
    g_autoptr(GError) ending = NULL;
    connection_send(&check->engine.connection, "quit");
    while (process_read_line(check->engine.connection.process, MOVETIME_GRACE_MS, &ending))
        continue;
    return ending->code == ENGINE_CRASH || ENGINE_FAIL(error, ENGINE_HANG, "kept running");
}

// In order. Adding a step takes a function and a row.
static const CheckStep check_steps[] = {
    {"handshake", NEED_VITAL, AT_OPENING, shake_hands,
     "answers ucgi with ucgiok, or siu with siuok",
     "Write to standard output, and flush after each line."},
    {"name", NEED_ADVISED, AT_OPENING, give_name, "says what it is called",
     "Send \"id name NAME\" before the end of the handshake."},
    {"ready", NEED_VITAL, AT_OPENING, get_ready, "answers isready with readyok",
     "The referee waits for readyok before each game."},
    {"options", NEED_VITAL, AT_OPENING, take_options, "accepts the options that it declares",
     "A declared Lexicon is set to the referee's word list, which --lexicon chooses."},
    {"new-game", NEED_VITAL, AT_OPENING, start_game, "is ready after the new-game command",
     "ucginewgame and siunewgame need no answer, and may be ignored."},
    {"first-move", NEED_VITAL, AT_OPENING, move_in_time, "gives one legal bestmove, in time",
     "Answer each go once, as in \"bestmove 8D.WORD\", with words from the referee's list."},
    {"reply", NEED_REQUIRED, AT_SECOND_MOVE, move_in_time, "moves second",
     "The board in the CGP is empty: play the words after \"moves\" onto it."},
    {"midgame", NEED_REQUIRED, AT_MIDGAME, move_in_time, "moves on a fuller board",
     "8D is across and D8 is down. A play spells its whole word, with tiles played through."},
    {"blank-on-rack", NEED_REQUIRED, AT_BLANK_ON_RACK, move_in_time, "moves with a blank",
     "A blank is ? on a rack, and a lower-case letter in a play."},
    {"blank-on-board", NEED_REQUIRED, AT_BLANK_ON_BOARD, move_in_time, "reads a played blank",
     "A lower-case letter in a play is a blank that stands for that letter."},
    {"exchanges", NEED_REQUIRED, AT_EXCHANGES, move_in_time, "reads exchanges and passes",
     "Its own exchanges come as ex.ABC, and the other player's as a count, such as ex.3."},
    {"low-bag", NEED_REQUIRED, AT_LOW_BAG, move_in_time, "moves with a nearly empty bag",
     "An exchange needs 7 tiles in the bag."},
    {"endgame", NEED_REQUIRED, AT_ENDGAME, move_in_time, "moves with a short rack",
     "Once the bag is empty, a rack may have fewer than 7 tiles."},
    {"iterations", NEED_REQUIRED, AT_MIDGAME, move_by_iterations, "answers go iterations",
     "An engine may ignore a limit that means nothing to it, but must still move."},
    {"no-limit", NEED_REQUIRED, AT_MIDGAME, move_unlimited, "answers a bare go",
     "A match sends this by default, and the search must end by itself."},
    {"clock", NEED_REQUIRED, AT_MIDGAME, move_on_clock, "moves on a clock",
     "Times are in milliseconds, and 1time is that of the player who moved first."},
    {"whole-game", NEED_REQUIRED, AT_OPENING, play_whole_game, "plays a game to its end",
     "Each position replaces the one before, and lists every move from the start."},
    {"plays", NEED_ADVISED, AT_OPENING, place_tiles, "places tiles",
     "Its tiles are the last word of the position, after \"rack.\"."},
    {"punctual", NEED_ADVISED, AT_MIDGAME, be_punctual, "keeps to movetime",
     "The time counts from go to bestmove. Load data before readyok."},
    {"rulings", NEED_ADVISED, AT_RULINGS, move_under_challenge, "reads challenged plays",
     "Needed for --challenge: phony.8D.CAT came off, and 8D.CAT.ACT.5.0 stayed."},
    {"last-word", NEED_ADVISED, AT_LAST_WORD, move_under_challenge,
     "answers after a play that goes out", "Needed for --challenge: answer challenge or pass."},
    {"stop", NEED_ADVISED, AT_MIDGAME, stop_when_told, "moves when told to stop",
     "Needed for analysis: go on reading commands during a search."},
    {"nonsense", NEED_ADVISED, AT_OPENING, survive_nonsense, "survives an unknown command",
     "Skip an empty line, and answer anything unknown with an error or not at all."},
    {"quit", NEED_ADVISED, AT_OPENING, quit, "exits on quit", "Otherwise it has to be killed."},
    {.name = NULL},
};

// An engine that went wrong is started afresh, so that one mistake spoils only one step.
static StepStatus take_step(CheckRun *check, const CheckStep *step, bool restarts, GError **error) {
    if (!test_game_reach(&check->test, step->position))
        return STEP_SKIP;
    if (restarts && !restart(check, error)) {
        g_prefix_error(error, "was started again, and ");
        return STEP_FAIL;
    }
    tested_engine_forget_transcript(&check->engine);
    if (step->run(check, error))
        return STEP_PASS;
    return step->need == NEED_ADVISED ? STEP_WARN : STEP_FAIL;
}

void check_engine(char **argv, const Setup *setup, const char *lexicon_folder, StepListener *listen,
                  void *context) {
    CheckRun check = {{.argv = argv}, test_game_new(setup), lexicon_folder, .plays = 0};
    bool hopeless = false;
    bool spoiled = false;
    for (const CheckStep *step = check_steps; step->name; step++) {
        g_autoptr(GError) error = NULL;
        StepResult result = {step, .status = STEP_SKIP};
        if (!hopeless)
            result.status = take_step(&check, step, spoiled, &error);
        if (error) {
            result.problem = error->message;
            result.transcript = check.engine.transcript.head;
        }
        listen(context, &result);
        hopeless |= result.status == STEP_FAIL && step->need == NEED_VITAL;
        if (result.status != STEP_SKIP)
            spoiled = result.transcript || result.status == STEP_FAIL;
    }
    tested_engine_end(&check.engine);
    test_game_clear(&check.test);
}
