#include "play/state.h"

#include "notation/moves.h"
#include "play/typed_move.h"
#include "protocol/message.h"

GameClock play_clock_now(const PlayState *play) {
    GameClock clock = play->game->clocks[game_mover(play->game)];
    if (!play->is_paused && !play->game->ending)
        game_clock_charge(&clock, clock_now() - play->clock_read_at);
    return clock;
}

void play_run_clock(PlayState *play) {
    play->game->clocks[game_mover(play->game)] = play_clock_now(play);
    play->clock_read_at = clock_now();
}

void play_say(PlayState *play, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *sentence = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(GString) safe = g_string_new(NULL);
    write_message(safe, sentence);
    const char *last_break = strrchr(play->news->str, '\n');
    int used = text_width(last_break ? last_break + 1 : play->news->str);
    if (used > 0)
        g_string_append_c(play->news,
                          used + 1 + text_width(safe->str) < play->screen.columns ? ' ' : '\n');
    g_string_append(play->news, safe->str);
}

static const char *subject(const PlayState *play, int seat) {
    return seat == play->terms->seat ? "You" : play->names[seat];
}

static void tell_blanks(PlayState *play, const Move *move) {
    const Tile *tile = move->tiles;
    FOR_EACH_BIT (square, move->squares) {
        if (*tile & AS_BLANK) {
            int number = square_number(move->lane, square);
            g_autoptr(GString) place = g_string_new(NULL);
            coordinate_write(place, column_lane(number % MAX_SIZE), number / MAX_SIZE);
            play_say(play, "The %s on %s is a blank.",
                     game_view(play->game)->rules.alphabet->labels[tile_letter(*tile)], place->str);
        }
        tile++;
    }
}

void play_tell_move(PlayState *play) {
    int index = game_length(play->game) - 1;
    const GameTurn *entry = game_turn(play->game, index);
    const Move *move = &entry->turn.move;
    const char *who = subject(play, entry->seat);
    g_autofree char *text = typed_move_at(play->game, index, play->terms->seat);
    if (move->kind == MOVE_PASS) {
        play_say(play, "%s passed.", who);
    } else if (move->kind == MOVE_EXCHANGE) {
        play_say(play, "%s exchanged%s.", who, text + strlen("exchange"));
    } else {
        play_say(play, "%s played %s for %d.", who, text, move->score);
        tell_blanks(play, move);
    }
}

static void tell_ruling(PlayState *play) {
    const GameTurn *entry = game_turn(play->game, game_length(play->game) - 1);
    const char *challenger = subject(play, !entry->seat);
    play_say(play, "%s challenged, and the play %s.", challenger,
             entry->turn.withdrawn ? "came off" : "stood");
    if (entry->turn.bonus)
        play_say(play, "%s gained %d.", subject(play, entry->seat), entry->turn.bonus);
    if (entry->turn.costs_a_turn)
        play_say(play, "%s lost the turn.", challenger);
}

static void tell_overtime(PlayState *play, int seat) {
    int penalty = game_clock_penalty(&play->game->clocks[seat]);
    if (penalty > 0)
        play_say(play, "%s lost %d in all for overtime.", subject(play, seat), penalty);
}

static void tell_ending(PlayState *play) {
    const Game *game = play->game;
    int seat = play->terms->seat;
    int out = game->state.racks[0].count > 0;
    if (game->ending == ENDING_OUT)
        play_say(play, "%s went out and gained %d.", subject(play, out),
                 game_rack_adjustment(game, out));
    else if (game->ending == ENDING_SCORELESS)
        play_say(play, "After %d scoreless turns, you lost %d and %s %d for the tiles left.",
                 game_view(game)->rules.scoreless_limit, -game_rack_adjustment(game, seat),
                 play->names[!seat], -game_rack_adjustment(game, !seat));
    else if (game->ending == ENDING_FORFEIT)
        play_say(play, "You resigned.");
    tell_overtime(play, seat);
    tell_overtime(play, !seat);

    int winner = game_winner(game);
    if (winner == NO_SEAT)
        play_say(play, "Game over: a tie at %d.", game_final_score(game, 0));
    else if (game->loser != NO_SEAT)
        play_say(play, "Game over: %s won.", winner == seat ? "you" : play->names[winner]);
    else
        play_say(play, "Game over: %s won, %d to %d.", winner == seat ? "you" : play->names[winner],
                 game_final_score(game, winner), game_final_score(game, !winner));
}

void play_tell_state(PlayState *play) {
    const View *view = game_view(play->game);
    if (play->game->ending)
        tell_ending(play);
    else if (game_awaits_last_word(play->game))
        play_say(play, "That play went out: challenge it, or pass to end the game.");
    else if (view->position.scoreless_turns == view->rules.scoreless_limit - 1)
        play_say(play, "One more scoreless turn ends the game.");
    if (play->autosave->failure)
        play_say(play, "Not saved: %s. Try save FILE.", play->autosave->failure->message);
}

void play_save(PlayState *play) {
    g_autofree char *text = saved_game_write(play->game, play->terms, play->names);
    autosave_write(play->autosave, text);
}

void play_note_move(PlayState *play, int seat, const Move *move, int length) {
    game_clock_press(&play->game->clocks[seat], 0);
    if (move->kind == MOVE_CHALLENGE)
        tell_ruling(play);
    else if (game_length(play->game) > length)
        play_tell_move(play);
    if (!play->game->ending)
        tell_overtime(play, seat);
    play_save(play);
}
