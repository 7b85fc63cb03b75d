#include "play/play.h"

#include "play/commands.h"
#include "play/display.h"
#include "protocol/message.h"
#include "render/prompt.h"

#define CLEAR_INTO_SCROLLBACK "\033[H\033[2J"
#define CLEAR_IN_PLACE "\033[H\033[J"

static bool opponent_is_to_move(const PlayState *play) {
    return !play->game->ending && game_mover(play->game) != play->terms->seat;
}

// The tiles drawn stay hidden until the play is safe, since a challenge would put them back.
static Rack rack_to_show(const PlayState *play) {
    const Game *game = play->game;
    int seat = play->terms->seat;
    if (!opponent_is_to_move(play) || !view_may_challenge(game_view(game)))
        return game->state.racks[seat];
    const GameTurn *last = game_turn(game, game_length(game) - 1);
    return move_leave(&last->turn.move, &last->racks[seat]);
}

// A shuffled order lasts for as long as the tiles are the same.
static void update_rack(PlayState *play) {
    Rack sorted = {0};
    for (int slot = 0; slot < play->rack.count; slot++)
        rack_add(&sorted, play->rack.tiles[slot]);
    Rack present = rack_to_show(play);
    if (!rack_equal(&sorted, &present))
        play->rack = present;
}

// A screen that cannot be drawn over gets the board only when it differs from the one `drawn`.
static void draw(PlayState *play, GString *drawn) {
    g_autoptr(GString) picture = g_string_new(play->page->str);
    update_rack(play);
    if (play->page->len == 0)
        display_write(picture, &(Display){play->game, &play->screen, play->names, play->terms->seat,
                                          play->rack});
    g_autoptr(GString) out = g_string_new(NULL);
    if (play->screen.can_redraw)
        g_string_append(out, drawn->len ? CLEAR_IN_PLACE : CLEAR_INTO_SCROLLBACK);
    if (play->screen.can_redraw || !g_string_equal(picture, drawn))
        g_string_append(out, picture->str);
    g_string_assign(drawn, picture->str);
    write_wrapped(out, play->news->str, play->screen.columns - 1);
    screen_print(out);
}

static void draw_thinking(PlayState *play, GString *drawn) {
    gsize told = play->news->len;
    play_say(play, "%s is thinking...", play->names[!play->terms->seat]);
    draw(play, drawn);
    g_string_truncate(play->news, told);
}

static bool ask_for_move(Client *client, void *context, GError **error) {
    PlayState *play = context;
    int length = game_length(play->game);
    Move move;
    if (!client_choose_move(client, play->game, &move, error))
        return false;
    play_run_clock(play);
    if (!make_engine_move(play->game, &move, error))
        return false;
    play_note_move(play, !play->terms->seat, &move, length);
    return true;
}

// Ctrl-C while it thinks is the person's way to leave, and no fault of the engine's.
static bool let_opponent_move(PlayState *play, GString *drawn, GError **error) {
    GError *fault = NULL;
    while (!fault && opponent_is_to_move(play)) {
        if (play->screen.can_redraw)
            draw_thinking(play, drawn);
        client_run(&play->opponent, ask_for_move, play, &fault);
    }
    if (!fault)
        return true;
    draw(play, drawn);
    play->is_leaving = true;
    if (atomic_load(prompt_interruption()))
        g_clear_error(&fault);
    else
        g_propagate_error(error, fault);
    return !fault;
}

static char *ticking_time(void *play) {
    GameClock clock = play_clock_now(play);
    g_autofree char *time_left = clock_text(&clock);
    return g_strdup_printf("%7s", time_left);
}

static const char *read_line(PlayState *play, Prompt *prompt) {
    bool ticks = play->screen.can_redraw && !play->game->ending &&
                 game_clock_runs(&play->game->clocks[play->terms->seat]);
    const char *line =
        ticks ? prompt_read_ticking(prompt, " > ", ticking_time, play) : prompt_read(prompt, "> ");
    play_run_clock(play);
    play->is_paused = false;
    return line;
}

// A game that was over when it was resumed waits at the prompt, so that its end can be undone.
static bool take_turns(PlayState *play, Prompt *prompt, GError **error) {
    g_autoptr(GString) drawn = g_string_new(NULL);
    const char *line = NULL;
    for (bool was_over = play->game->ending; !play->is_leaving;) {
        if (!let_opponent_move(play, drawn, error))
            return false;
        if (play->is_leaving)
            break;
        if (!line && !play->game->ending)
            play_say(play, "Type a move such as 8D WORD, or help.");
        play_tell_state(play);
        draw(play, drawn);
        if (play->game->ending && !was_over)
            break;
        was_over = play->game->ending;
        line = read_line(play, prompt);
        g_string_truncate(play->news, 0);
        g_string_truncate(play->page, 0);
        play_obey(play, line ? line : "quit");
    }
    return true;
}

// A game that no file would take is printed, so that it is not lost.
static void take_leave(PlayState *play) {
    g_autoptr(GString) out = g_string_new(NULL);
    bool has_used_time = play->autosave->path && game_clock_runs(&play->game->clocks[0]);
    if (play->autosave->failure || has_used_time)
        play_save(play);
    if (play->autosave->failure) {
        g_autofree char *text = saved_game_write(play->game, play->terms, play->names);
        g_string_printf(out, "The game is not saved. Copy this into a file:\n\n%s\n", text);
    } else if (play->autosave->path) {
        g_autofree char *quoted = g_shell_quote(play->autosave->path);
        g_string_append(out, play->game->ending ? "Saved as " : "To go on: jackdaw play --resume ");
        write_safely(out, quoted);
        g_string_append_c(out, '\n');
    }
    screen_print(out);
}

static bool play_out(PlayState *play, GError **error) {
    g_autoptr(Prompt) prompt = prompt_new();
    if (!client_run(&play->opponent, NULL, NULL, error))
        return false;
    if (game_length(play->game) > 0)
        play_tell_move(play);
    if (play->autosave->path)
        play_save(play);
    play->clock_read_at = clock_now();
    bool went_well = take_turns(play, prompt, error);
    take_leave(play);
    const GError *unsaved = play->autosave->failure;
    return went_well && (!unsaved || FAIL(error, ERROR_BAD_INPUT, "%s", unsaved->message));
}

bool play_run(Game *game, const PlayTerms *terms, const Lineup *lineup, Autosave *autosave,
              GError **error) {
    g_autoptr(GString) news = g_string_new(NULL);
    g_autoptr(GString) page = g_string_new(NULL);
    g_autoptr(GString) person = g_string_new(NULL);
    g_autoptr(GString) opponent = g_string_new(NULL);
    write_safely(person, terms->name ? terms->name : "You");
    write_safely(opponent, lineup->participants[0].name);
    PlayState play = {
        .game = game,
        .terms = terms,
        .opponent = {lineup, &lineup->participants[0], .stop = prompt_interruption()},
        .adviser = {lineup, &lineup->participants[1], .stop = prompt_interruption()},
        .autosave = autosave,
        .screen = screen_of(stdout),
        .shuffler = {g_random_int()},
        .news = news,
        .page = page,
    };
    play.names[terms->seat] = person->str;
    play.names[!terms->seat] = opponent->str;
    bool played = play_out(&play, error);
    client_quit(&play.opponent);
    client_quit(&play.adviser);
    return played;
}
