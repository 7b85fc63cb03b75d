#include "review/draws.h"

#include <string.h>

#include "gcg/resume.h"

enum { SEED = 1, ATTEMPTS = 20 };

static GameTurn *entry_of(Game *game, int index) {
    return &g_array_index(game->turns, GameTurn, index);
}

static bool has_every_rack(const Game *game, int seat) {
    Position position = game->start.position;
    for (int index = 0; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        if (index >= game->given_turns && entry->seat == seat &&
            (entry->turn.tiles_hidden || entry->racks[seat].count < position.held[seat]))
            return false;
        position_apply(&position, &entry->turn);
    }
    return true;
}

// The tiles played, and for a leave some of those that the player holds next.
static Rack likely_rack(const Move *move, Rack next, Random *random) {
    Rack rack = move_tiles(move);
    random_shuffle(random, next.tiles, next.count);
    for (int slot = 0; slot < next.count && rack.count < RACK_SIZE; slot++)
        rack_add(&rack, next.tiles[slot]);
    return rack;
}

// Most players write down only their own racks. The other's are then made up backwards from the
// end, to fit what was played. They are a backdrop for judging ours, and their own luck means
// nothing.
static void make_up_racks(Game *game, int seat, Random *random) {
    Rack racks[2] = {game->state.racks[0], game->state.racks[1]};
    for (int index = game_length(game) - 1; index >= game->given_turns; index--) {
        GameTurn *entry = entry_of(game, index);
        Turn *turn = &entry->turn;
        if (entry->seat == seat && (turn->withdrawn || turn->move.kind != MOVE_PLAY))
            *turn = (Turn){.move = move_pass(), .costs_a_turn = turn->costs_a_turn};
        entry->refilled = racks[entry->seat];
        racks[entry->seat] = entry->seat == seat ? likely_rack(&turn->move, racks[seat], random)
                                                 : entry->racks[entry->seat];
        memcpy(entry->racks, racks, sizeof racks);
    }
}

// A made-up rack may hold a tile that the other player still had, before exchanging it.
static bool racks_fit_the_set(const Game *game) {
    TileCounts left = counts_of_alphabet(game->start.rules.alphabet);
    for (int index = 0; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        TileCounts bag = left;
        for (int seat = 0; seat < 2; seat++)
            for (int slot = 0; slot < entry->racks[seat].count; slot++)
                if (--bag.counts[entry->racks[seat].tiles[slot]] < 0)
                    return false;
        Rack placed = move_tiles(&entry->turn.move);
        if (entry->turn.move.kind == MOVE_PLAY && !entry->turn.withdrawn)
            counts_remove_rack(&left, &placed);
    }
    return true;
}

static bool complete_racks(Game *game, int seat) {
    if (game->start.position.board.tile_count > 0 || game->given_turns > 0)
        return false;
    Random random = {SEED};
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        make_up_racks(game, seat, &random);
        if (racks_fit_the_set(game))
            return true;
    }
    return false;
}

void judge_draws(const GcgRecord *record, const Rules *rules, const Knowledge *knowledge,
                 DrawLuck players[2]) {
    players[0] = players[1] = (DrawLuck){0};
    g_autoptr(Game) game = game_new();
    if (!game_resume(game, rules, knowledge->lexicon, record, SEED, NULL))
        return;
    bool is_known[2] = {has_every_rack(game, 0), has_every_rack(game, 1)};
    if (!is_known[0] && !is_known[1])
        return;
    if (is_known[0] != is_known[1] && !complete_racks(game, is_known[0] ? 1 : 0))
        return;
    if (!luck_can_be_judged(game))
        return;
    g_autoptr(LuckJudge) judge = luck_judge_new();
    Luck seats[2];
    luck_of_game(judge, knowledge, game, SEED, seats);
    for (int seat = 0; seat < 2; seat++)
        if (is_known[seat])
            players[seat != resume_first_player(record)] = (DrawLuck){true, seats[seat]};
}
