#include "check/check.h"

#include "check/tested_engine.h"
#include "notation/moves.h"

#define MOVETIME_MS 30
#define CLOCK_MS 1000

enum { UNTIMED_PATIENCE_MS = 60 * 1000, LATENESS_ALLOWED_MS = 200 };

struct Exam {
    Examinee examinee;
    Stage stage;
    const char *lexicon_folder; // where the word list lies, if it was given as a file
    int plays;                  // the engine's answers so far that placed tiles
};

static bool shake_hands(Exam *exam, GError **error) {
    return examinee_start(&exam->examinee, error);
}

static bool give_name(Exam *exam, GError **error) {
    return exam->examinee.gave_name || ENGINE_FAIL(error, ENGINE_REFUSAL, "sent no id name line");
}

static bool get_ready(Exam *exam, GError **error) {
    return connection_synchronise(&exam->examinee.connection, REPLY_PATIENCE_MS, error);
}

static bool offer_rule(Exam *exam, GError **error) {
    const char *rule = challenge_rule_name(game_view(exam->stage.game)->rules.challenge);
    return examinee_offer(&exam->examinee, "ChallengeRule", rule, error);
}

static bool take_options(Exam *exam, GError **error) {
    Examinee *examinee = &exam->examinee;
    const char *lexicon = exam->stage.setup->knowledge.lexicon->name;
    if (exam->lexicon_folder && !examinee_offer(examinee, "DataPath", exam->lexicon_folder, error))
        return false;
    return examinee_offer(examinee, "Lexicon", lexicon, error) && offer_rule(exam, error);
}

static bool start_game(Exam *exam, GError **error) {
    return connection_new_game(&exam->examinee.connection, error);
}

// Starts the engine afresh, and brings it to where the steps that set it up left it.
static bool exam_restart(Exam *exam, GError **error) {
    examinee_end(&exam->examinee);
    return shake_hands(exam, error) && take_options(exam, error);
}

static bool ask(Exam *exam, const char *go, int patience_ms, GError **error) {
    Game *game = exam->stage.game;
    int tiles_before = game_view(game)->position.board.tile_count;
    connection_send_position(&exam->examinee.connection, game);
    connection_send(&exam->examinee.connection, "%s", go);
    if (!examinee_take_move(&exam->examinee, game, patience_ms, error))
        return false;
    exam->plays += game_view(game)->position.board.tile_count > tiles_before;
    return true;
}

static bool ask_quickly(Exam *exam, GError **error) {
    return ask(exam, "go movetime " G_STRINGIFY(MOVETIME_MS), MOVETIME_MS + MOVETIME_GRACE_MS,
               error);
}

// Each scene is a game of its own. The `isready` at the end brings a second `bestmove` to light.
static bool move_on(Exam *exam, const char *go, int patience_ms, GError **error) {
    return start_game(exam, error) && ask(exam, go, patience_ms, error) && get_ready(exam, error);
}

static bool move_in_time(Exam *exam, GError **error) {
    return start_game(exam, error) && ask_quickly(exam, error) && get_ready(exam, error);
}

static bool move_by_iterations(Exam *exam, GError **error) {
    return move_on(exam, "go iterations 10", UNTIMED_PATIENCE_MS, error);
}

static bool move_unlimited(Exam *exam, GError **error) {
    return move_on(exam, "go", UNTIMED_PATIENCE_MS, error);
}

static bool move_on_clock(Exam *exam, GError **error) {
    if (!exam->examinee.connection.speaks_ucgi)
        return move_in_time(exam, error);
    g_autofree char *go = g_strdup_printf("go 1time %d 2time %d 1inc 0 2inc 0", CLOCK_MS, CLOCK_MS);
    return move_on(exam, go, CLOCK_MS + UNTIMED_PATIENCE_MS, error);
}

static bool play_whole_game(Exam *exam, GError **error) {
    if (!start_game(exam, error))
        return false;
    for (const Game *game = exam->stage.game; !game->ending;) {
        if (game_mover(game) == 1)
            stage_play_on(&exam->stage);
        else if (!ask_quickly(exam, error))
            return false;
    }
    return get_ready(exam, error);
}

static bool place_tiles(Exam *exam, GError **error) {
    return exam->plays > 0 || ENGINE_FAIL(error, ENGINE_REFUSAL, "only ever passed or exchanged");
}

static bool be_punctual(Exam *exam, GError **error) {
    if (!start_game(exam, error))
        return false;
    int64_t asked_at = clock_now();
    if (!ask_quickly(exam, error))
        return false;
    int taken_ms = (int)((clock_now() - asked_at) / NS_PER_MS);
    return taken_ms <= MOVETIME_MS + LATENESS_ALLOWED_MS ||
           ENGINE_FAIL(error, ENGINE_HANG, "took %d ms of %d", taken_ms, MOVETIME_MS);
}

static bool move_under_challenge(Exam *exam, GError **error) {
    return offer_rule(exam, error) && move_in_time(exam, error);
}

static bool stop_when_told(Exam *exam, GError **error) {
    Examinee *examinee = &exam->examinee;
    if (!offer_rule(exam, error) || !start_game(exam, error))
        return false;
    connection_send_position(&examinee->connection, exam->stage.game);
    connection_send(&examinee->connection, "go infinite");
    connection_send(&examinee->connection, "stop");
    return examinee_take_move(examinee, exam->stage.game, MOVETIME_GRACE_MS, error) &&
           get_ready(exam, error);
}

static bool survive_nonsense(Exam *exam, GError **error) {
    connection_send(&exam->examinee.connection, "%s", "");
    connection_send(&exam->examinee.connection, "xyzzy 1 2 3");
    return get_ready(exam, error);
}

// Only its exit can end this wait in time.
static bool quit(Exam *exam, GError **error) {
    g_autoptr(GError) ending = NULL;
    connection_send(&exam->examinee.connection, "quit");
    while (process_read_line(exam->examinee.connection.process, MOVETIME_GRACE_MS, &ending))
        continue;
    return ending->code == ENGINE_CRASH || ENGINE_FAIL(error, ENGINE_HANG, "kept running");
}

// In order. Adding a step takes a function and a row.
static const Step check_steps[] = {
    {"handshake", NEED_VITAL, SCENE_OPENING, shake_hands,
     "answers ucgi with ucgiok, or siu with siuok",
     "Write to standard output, and flush after each line."},
    {"name", NEED_ADVISED, SCENE_OPENING, give_name, "says what it is called",
     "Send \"id name NAME\" before the end of the handshake."},
    {"ready", NEED_VITAL, SCENE_OPENING, get_ready, "answers isready with readyok",
     "The referee waits for readyok before each game."},
    {"options", NEED_VITAL, SCENE_OPENING, take_options, "accepts the options that it declares",
     "A declared Lexicon is set to the referee's word list, which --lexicon chooses."},
    {"new-game", NEED_VITAL, SCENE_OPENING, start_game, "is ready after the new-game command",
     "ucginewgame and siunewgame need no answer, and may be ignored."},
    {"first-move", NEED_VITAL, SCENE_OPENING, move_in_time, "gives one legal bestmove, in time",
     "Answer each go once, as in \"bestmove 8D.WORD\", with words from the referee's list."},
    {"reply", NEED_REQUIRED, SCENE_SECOND_MOVE, move_in_time, "moves second",
     "The board in the CGP is empty: play the words after \"moves\" onto it."},
    {"midgame", NEED_REQUIRED, SCENE_MIDGAME, move_in_time, "moves on a fuller board",
     "8D is across and D8 is down. A play spells its whole word, with tiles played through."},
    {"blank-on-rack", NEED_REQUIRED, SCENE_BLANK_ON_RACK, move_in_time, "moves with a blank",
     "A blank is ? on a rack, and a lower-case letter in a play."},
    {"blank-on-board", NEED_REQUIRED, SCENE_BLANK_ON_BOARD, move_in_time, "reads a played blank",
     "A lower-case letter in a play is a blank that stands for that letter."},
    {"exchanges", NEED_REQUIRED, SCENE_EXCHANGES, move_in_time, "reads exchanges and passes",
     "Its own exchanges come as ex.ABC, and the other player's as a count, such as ex.3."},
    {"low-bag", NEED_REQUIRED, SCENE_LOW_BAG, move_in_time, "moves with a nearly empty bag",
     "An exchange needs 7 tiles in the bag."},
    {"endgame", NEED_REQUIRED, SCENE_ENDGAME, move_in_time, "moves with a short rack",
     "Once the bag is empty, a rack may have fewer than 7 tiles."},
    {"iterations", NEED_REQUIRED, SCENE_MIDGAME, move_by_iterations, "answers go iterations",
     "An engine may ignore a limit that means nothing to it, but must still move."},
    {"no-limit", NEED_REQUIRED, SCENE_MIDGAME, move_unlimited, "answers a bare go",
     "A match sends this by default, and the search must end by itself."},
    {"clock", NEED_REQUIRED, SCENE_MIDGAME, move_on_clock, "moves on a clock",
     "Times are in milliseconds, and 1time is that of the player who moved first."},
    {"whole-game", NEED_REQUIRED, SCENE_OPENING, play_whole_game, "plays a game to its end",
     "Each position replaces the one before, and lists every move from the start."},
    {"plays", NEED_ADVISED, SCENE_OPENING, place_tiles, "places tiles",
     "Its tiles are the last word of the position, after \"rack.\"."},
    {"punctual", NEED_ADVISED, SCENE_MIDGAME, be_punctual, "keeps to movetime",
     "The time counts from go to bestmove. Load data before readyok."},
    {"rulings", NEED_ADVISED, SCENE_RULINGS, move_under_challenge, "reads challenged plays",
     "Needed for --challenge: phony.8D.CAT came off, and 8D.CAT.ACT.5.0 stayed."},
    {"last-word", NEED_ADVISED, SCENE_LAST_WORD, move_under_challenge,
     "answers after a play that goes out", "Needed for --challenge: answer challenge or pass."},
    {"stop", NEED_ADVISED, SCENE_MIDGAME, stop_when_told, "moves when told to stop",
     "Needed for analysis: go on reading commands during a search."},
    {"nonsense", NEED_ADVISED, SCENE_OPENING, survive_nonsense, "survives an unknown command",
     "Skip an empty line, and answer anything unknown with an error or not at all."},
    {"quit", NEED_ADVISED, SCENE_OPENING, quit, "exits on quit", "Otherwise it has to be killed."},
    {.name = NULL},
};

// An engine that went wrong is started afresh, so that one mistake spoils only one step.
static Mark take_step(Exam *exam, const Step *step, bool restarts, GError **error) {
    if (!stage_set(&exam->stage, step->scene))
        return MARK_SKIP;
    if (restarts && !exam_restart(exam, error)) {
        g_prefix_error(error, "was started again, and ");
        return MARK_FAIL;
    }
    examinee_forget_transcript(&exam->examinee);
    if (step->run(exam, error))
        return MARK_PASS;
    return step->need == NEED_ADVISED ? MARK_WARN : MARK_FAIL;
}

void check_engine(char **argv, const Setup *setup, const char *lexicon_folder,
                  FindingListener *listen, void *context) {
    Exam exam = {{.argv = argv}, stage_new(setup), lexicon_folder, .plays = 0};
    bool hopeless = false;
    bool spoiled = false;
    for (const Step *step = check_steps; step->name; step++) {
        g_autoptr(GError) error = NULL;
        Finding finding = {step, .mark = MARK_SKIP};
        if (!hopeless)
            finding.mark = take_step(&exam, step, spoiled, &error);
        if (error) {
            finding.problem = error->message;
            finding.transcript = exam.examinee.transcript.head;
        }
        listen(context, &finding);
        hopeless |= finding.mark == MARK_FAIL && step->need == NEED_VITAL;
        if (finding.mark != MARK_SKIP)
            spoiled = finding.transcript || finding.mark == MARK_FAIL;
    }
    examinee_end(&exam.examinee);
    stage_clear(&exam.stage);
}
