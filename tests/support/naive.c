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

// `node` stands for the letters of the main word before the square. The one shortcut: no tile is
// added to letters that begin no word.
static void add_tile(const Naive *naive, const Move *play, const Rack *rack, int square, Node node);

// Reads on from a square to the next empty one, and tries the play and all longer ones.
static void read_on(const Naive *naive, const Move *play, const Rack *rack, int square, Node node) {
    int size = naive->rules->layout->size;
    const Tile *lane = naive->board->tiles[play->lane];
    for (; node != NO_NODE && square < size && lane[square] != EMPTY; square++)
        node = node_walk(naive->lexicon->graph, node, &lane[square], 1);
    if (node == NO_NODE)
        return;
    if (play->count > 0)
        consider(naive, *play);
    if (square < size)
        add_tile(naive, play, rack, square, node);
}

static void add_tile(const Naive *naive, const Move *play, const Rack *rack, int square,
                     Node node) {
    bool held[MAX_KINDS] = {0};
    for (int i = 0; i < rack->count; i++)
        held[rack->tiles[i]] = true;
    for (int flag = 0; flag <= (held[BLANK] ? AS_BLANK : 0); flag += AS_BLANK) {
        for (int letter = 1; letter < naive->rules->alphabet->kinds; letter++) {
            if (!flag && !held[letter])
                continue;
            Tile tile = (Tile)(letter | flag);
            Node next = node_walk(naive->lexicon->graph, node, &tile, 1);
            if (next == NO_NODE)
                continue;
            Rack rest = *rack;
            rack_remove(&rest, flag ? BLANK : tile);
            Move longer = *play;
            longer.squares |= bit(square);
            longer.tiles[longer.count++] = tile;
            read_on(naive, &longer, &rest, square + 1, next);
        }
    }
}

void naive_plays(const Rules *rules, const Lexicon *lexicon, const Board *board, const Rack *rack,
                 MoveList *list) {
    Naive naive = {rules, lexicon, board, list};
    list->count = 0;
    FOR_EACH_BIT (lane, layout_lanes(rules->layout))
        for (int start = 0; start < rules->layout->size; start++)
            if (start == 0 || board->tiles[lane][start - 1] == EMPTY)
                read_on(&naive, &(Move){.kind = MOVE_PLAY, .lane = (uint8_t)lane}, rack, start,
                        lexicon->dawg);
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
