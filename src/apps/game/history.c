#include "game/history.h"

#include "notation/moves.h"

static void replay(Board *board, const Turn *turn) {
    if (!turn->withdrawn)
        board_play(board, &turn->move);
}

void game_write_position(GString *out, const Game *game) {
    const Rules *rules = &game_view(game)->rules;
    g_string_append(out, "position cgp ");
    for (int row = 0; row < rules->layout->size; row++)
        g_string_append_printf(out, "%s%d", row ? "/" : "", rules->layout->size);
    g_string_append(out, " / 0/0 0 moves");

    Board board = {0};
    for (int index = 0; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        Turn shown = entry->seat == game_mover(game) ? entry->turn : turn_in_public(&entry->turn);
        g_string_append_c(out, ' ');
        turn_write(out, rules->alphabet, &board, &shown);
        replay(&board, &shown);
    }
    g_string_append(out, " rack.");
    rack_write(out, rules->alphabet, view_rack(game_view(game)));
}

void game_write_move(GString *out, const Game *game, int index) {
    Board board = {0};
    for (int earlier = 0; earlier < index; earlier++)
        replay(&board, &game_turn(game, earlier)->turn);
    move_write(out, game_view(game)->rules.alphabet, &board, &game_turn(game, index)->turn.move);
}
