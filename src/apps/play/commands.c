#include "play/commands.h"

#include "base/memory.h"
#include "gcg/resume.h"
#include "play/hint.h"
#include "play/typed_move.h"
#include "protocol/command.h"
#include "util/text.h"

enum { USUAL_HINTS = 6, MOST_HINTS = 1000 };

static const char help[] =
    "  8D WORD        Play across from row 8, column D. D8 WORD plays down.\n"
    "                 Give the whole word. Tiles played through: WO(R)D or WO.D.\n"
    "                 A blank is used if the rack needs one, or ask for it: WOrD.\n"
    "  exchange QVU   Put tiles back and draw others. ? is the blank; ex is enough.\n"
    "  pass           Let the turn go.\n"
    "  challenge      Challenge the last play, if the game has a challenge rule.\n"
    "  hint [N]       Ask the engine, and list its best N moves.\n"
    "  undo           Take back your last move, and all since.\n"
    "  shuffle        Mix up the rack; sort puts it in order.\n"
    "  pause          Stop the clock and hide the board, in a game with --clock.\n"
    "  save [FILE]    Say where the game is saved after each move, or save a copy.\n"
    "  resign         Give the game up.\n"
    "  quit           Leave, as Ctrl-D does. jackdaw play --resume carries on.\n"
    "Press Enter to see the board.\n";

// `rest` is the line after the command's name.
typedef bool PlayCommand(PlayState *play, const char *rest, GError **error);

static char *without_spaces(const char *text) {
    g_auto(GStrv) words = text_split_words(text);
    return g_strjoinv("", words);
}

static bool make_move(PlayState *play, const Move *move, GError **error) {
    int length = game_length(play->game);
    if (!game_move(play->game, move, error))
        return false;
    play_note_move(play, play->terms->seat, move, length);
    return true;
}

static bool place(PlayState *play, const char *square, const char *rest, GError **error) {
    g_autofree char *word = without_spaces(rest);
    Move move;
    return typed_play_parse(game_view(play->game), square, word, &move, error) &&
           make_move(play, &move, error);
}

static bool exchange(PlayState *play, const char *rest, GError **error) {
    g_autofree char *tiles = without_spaces(rest);
    Move move;
    return typed_exchange_parse(game_view(play->game), tiles, &move, error) &&
           make_move(play, &move, error);
}

static bool pass(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error) {
    return make_move(play, &(Move){.kind = MOVE_PASS}, error);
}

static bool challenge(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error) {
    if (game_view(play->game)->rules.challenge == CHALLENGE_VOID)
        return FAIL(error, ERROR_BAD_MOVE,
                    "in this game every word is checked as it is played; see --challenge");
    return make_move(play, &(Move){.kind = MOVE_CHALLENGE}, error);
}

static bool hint(PlayState *play, const char *rest, GError **error) {
    int count = USUAL_HINTS;
    return (!*rest || parse_int(rest, "the number of moves", 1, MOST_HINTS, &count, error)) &&
           hint_write(play->news, &play->adviser, play->game, count, error);
}

static bool undo(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error) {
    int length = play->game->ending == ENDING_FORFEIT
                     ? game_length(play->game)
                     : game_last_turn_of(play->game, play->terms->seat);
    if (length < 0)
        return FAIL(error, ERROR_BAD_MOVE, "you have no move to take back");
    game_undo(play->game, length);
    play_say(play, "Taken back.");
    play_save(play);
    return true;
}

static bool shuffle(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    random_shuffle(&play->shuffler, play->rack.tiles, play->rack.count);
    return true;
}

static bool sort(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    play->rack = play->game->state.racks[play->terms->seat];
    return true;
}

static bool pause_game(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error) {
    if (!game_clock_runs(&play->game->clocks[play->terms->seat]))
        return FAIL(error, ERROR_BAD_INPUT, "this game has no clock; see --clock");
    play->is_paused = true;
    g_string_assign(play->page, "The clock is stopped. Press Enter to go on.\n");
    return true;
}

static bool save_copy(PlayState *play, const char *typed, GError **error) {
    g_autofree char *text = saved_game_write(play->game, play->terms, play->names);
    g_autofree char *path = g_str_has_prefix(typed, "~/")
                                ? g_build_filename(g_get_home_dir(), typed + 1, NULL)
                                : g_strdup(typed);
    if (!autosave_copy(play->autosave, path, text, error))
        return false;
    play_say(play, "Saved as %s", path);
    return true;
}

static bool save(PlayState *play, const char *rest, GError **error) {
    if (*rest)
        return save_copy(play, rest, error);
    play_save(play);
    if (!play->autosave->failure)
        play_say(play, "Saved as %s", play->autosave->path);
    return true;
}

static bool resign(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    game_forfeit(play->game, play->terms->seat);
    play_save(play);
    return true;
}

static bool show_help(PlayState *play, const char *rest G_GNUC_UNUSED,
                      GError **error G_GNUC_UNUSED) {
    g_string_assign(play->page, help);
    return true;
}

static bool quit(PlayState *play, const char *rest G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    play->is_leaving = true;
    return true;
}

enum { TAKES_TEXT = 1, NEEDS_A_TURN = 2 };

static const struct {
    const char *name;
    PlayCommand *action;
    int traits;
} commands[] = {
    {"exchange", exchange, TAKES_TEXT | NEEDS_A_TURN},
    {"exch", exchange, TAKES_TEXT | NEEDS_A_TURN},
    {"ex", exchange, TAKES_TEXT | NEEDS_A_TURN},
    {"pass", pass, NEEDS_A_TURN},
    {"challenge", challenge, NEEDS_A_TURN},
    {"hint", hint, TAKES_TEXT | NEEDS_A_TURN},
    {"undo", undo, 0},
    {"shuffle", shuffle, 0},
    {"sort", sort, 0},
    {"pause", pause_game, NEEDS_A_TURN},
    {"save", save, TAKES_TEXT},
    {"resign", resign, NEEDS_A_TURN},
    {"help", show_help, 0},
    {"?", show_help, 0},
    {"quit", quit, 0},
    {"exit", quit, 0},
};

static bool check_turn(const PlayState *play, GError **error) {
    return !play->game->ending ||
           FAIL(error, ERROR_BAD_MOVE, "%s", fault_describe(FAULT_GAME_OVER));
}

// A dot may end the first word too, so that the protocol's 8D.WORD and ex.ABC are understood.
static bool dispatch(PlayState *play, const char *line, GError **error) {
    g_autofree char *first = g_strndup(line, strcspn(line, " \t."));
    const char *rest = line + strlen(first);
    rest += *rest == '.' ? 1 : strspn(rest, " \t");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (!is_keyword(first, commands[i].name))
            continue;
        if (*rest && !(commands[i].traits & TAKES_TEXT))
            return FAIL(error, ERROR_BAD_INPUT, "nothing may follow %s", commands[i].name);
        return (!(commands[i].traits & NEEDS_A_TURN) || check_turn(play, error)) &&
               commands[i].action(play, rest, error);
    }
    if (!strpbrk(first, "0123456789"))
        return FAIL(error, ERROR_BAD_INPUT, "type a square and a word, as in 8D WORD, or help");
    return check_turn(play, error) && place(play, first, rest, error);
}

void play_obey(PlayState *play, const char *line) {
    g_autoptr(GError) error = NULL;
    if (*line && !dispatch(play, line, &error))
        play_say(play, "%s: %s.", line, error->message);
}
