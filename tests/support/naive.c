#include "naive.h"

#include <limits.h>

typedef struct {
    const Rules *rules;
    const Lexicon *lexicon;
    const Board *board;
    MoveList *list;
} Naive;

static bool is_mirrored_opening(const Naive *naive, const Move *play) {
    return naive->board->tile_count == 0 && naive->rules->layout->symmetric &&
           lane_is_down(play->lane);
}

static void consider(const Naive *naive, Move play) {
    Move written = play;
    play_normalise(naive->board, &written);
    Word phonies[MAX_WORDS_PER_PLAY];
    if (written.lane != play.lane || is_mirrored_opening(naive, &play) ||
        play_check(naive->rules, naive->board, &play) != FAULT_NONE ||
        lexicon_phonies(naive->lexicon, naive->board, &play, phonies) > 0)
        return;
    play.score = play_score(naive->rules, naive->board, &play);
    move_list_add(naive->list, &play);
}

// The one shortcut: no tile is added to letters that begin no word.
static bool begins_a_word(const Naive *naive, const Move *play) {
    Word words[MAX_WORDS_PER_PLAY];
    play_words(naive->board, play, words);
    return node_walk(naive->lexicon->graph, naive->lexicon->dawg, words[0].tiles,
                     words[0].length) != NO_NODE;
}

static void add_tile(const Naive *naive, const Move *play, const Rack *rack, int square) {
    while (square < naive->rules->layout->size && naive->board->tiles[play->lane][square] != EMPTY)
        square++;
    if (square == naive->rules->layout->size)
        return;
    for (int flag = 0; flag <= AS_BLANK; flag += AS_BLANK) {
        for (int letter = 1; letter < naive->rules->alphabet->kinds; letter++) {
            Rack rest = *rack;
            if (!rack_remove(&rest, flag ? BLANK : (Tile)letter))
                continue;
            Move longer = *play;
            longer.squares |= bit(square);
            longer.tiles[longer.count++] = (Tile)(letter | flag);
            if (begins_a_word(naive, &longer)) {
                consider(naive, longer);
                add_tile(naive, &longer, &rest, square + 1);
            }
        }
    }
}

void naive_plays(const Rules *rules, const Lexicon *lexicon, const Board *board, const Rack *rack,
                 MoveList *list) {
    Naive naive = {rules, lexicon, board, list};
    list->count = 0;
    FOR_EACH_BIT (lane, layout_lanes(rules->layout))
        for (int square = 0; square < rules->layout->size; square++)
            if (board->tiles[lane][square] == EMPTY)
                add_tile(&naive, &(Move){.kind = MOVE_PLAY, .lane = (uint8_t)lane}, rack, square);
}

int naive_endgame(const Rules *rules, const Lexicon *lexicon, const Position *position) {
    int mover = position->mover;
    if (position_is_over(rules, position))
        return position_final_adjustment(rules, position, mover) -
               position_final_adjustment(rules, position, !mover);
    MoveList moves = {0};
    naive_plays(rules, lexicon, &position->board, &position->racks[mover], &moves);
    Move pass = move_pass();
    move_list_add(&moves, &pass);
    int best = INT_MIN;
    for (int i = 0; i < moves.count; i++) {
        Position next = *position;
        position_apply(&next, &(Turn){.move = moves.moves[i]});
        best = max_int(best, moves.moves[i].score - naive_endgame(rules, lexicon, &next));
    }
    move_list_free(&moves);
    return best;
}
