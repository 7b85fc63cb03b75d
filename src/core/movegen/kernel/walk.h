// Complete generation: from each anchor, walk the GADDAG leftwards, then turn and go rightwards.
// A walk leftwards stops short of the next anchor, which has found those plays already.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

typedef struct {
    Graph graph;
    const Rules *rules;
    const RackIndex *rack;
    SlotSet slots;
    MoveList *list;

    int lane;
    const Tile *tiles;
    const Checks *checks;
    SquareSet occupied;
    SquareSet open;       // empty, and takes some tile of the rack
    SquareSet open_left;  // and is no anchor
    SquareSet no_singles; // where a one-tile play belongs to the other lane
    int turn_square;      // the first empty square right of the anchor
    Tile placed[MAX_SIZE];
} Walk;

// Small enough to pass in registers.
typedef struct {
    SquareSet squares;
    int32_t cross_points;
    int32_t premium;
    int16_t main_points;
    uint8_t slots_left;
} PartialPlay;

static inline void record_play(const Walk *walk, PartialPlay partial) {
    if (partial.squares == (partial.squares & -partial.squares & walk->no_singles))
        return;
    Move *play = move_list_add(walk->list, &(Move){
                                               .squares = partial.squares,
                                               .kind = MOVE_PLAY,
                                               .lane = (uint8_t)walk->lane,
                                               .slots = (uint8_t)(walk->slots ^ partial.slots_left),
                                           });
    int count = 0;
    FOR_EACH_BIT (square, partial.squares)
        play->tiles[count++] = walk->placed[square];
    play->count = (uint8_t)count;
    play->score = partial.main_points * partial.premium + partial.cross_points +
                  (count == RACK_SIZE ? walk->rules->bingo_bonus : 0);
}

static inline PartialPlay with_tile(Walk *walk, PartialPlay partial, int square, Tile tile) {
    const Layout *layout = walk->rules->layout;
    int points = walk->rules->alphabet->points[tile] * layout->letter_premiums[walk->lane][square];
    int premium = layout->word_premiums[walk->lane][square];
    SlotSet slots = walk->rack->slots_of[tile_on_rack(tile)] & partial.slots_left;
    walk->placed[square] = tile;
    partial.squares |= bit(square);
    partial.slots_left ^= slots & -slots;
    partial.main_points = (int16_t)(partial.main_points + points);
    partial.premium *= premium;
    partial.cross_points += has_bit(walk->checks->hooks, square) * premium *
                            (points + walk->checks->cross_points[square]);
    return partial;
}

static void walk_left(Walk *walk, Node node, int square, PartialPlay partial);
static void walk_right(Walk *walk, Node node, int square, PartialPlay partial);

// A tile has gone down, and `next` is the first empty square beyond it, or off the board.
ALWAYS_INLINE void walk_on(Walk *walk, Node node, int next, PartialPlay partial, bool leftwards) {
    if (node_ends_word(node))
        record_play(walk, partial);
    if (!partial.slots_left)
        return;
    if (!leftwards) {
        if (has_bit(walk->open, next))
            walk_right(walk, node, next, partial);
        return;
    }
    LetterSet arcs = node_arcs(walk->graph, node);
    if (has_bit(arcs, TURN) && has_bit(walk->open, walk->turn_square))
        walk_right(walk, node_follow(walk->graph, node, arcs, TURN), walk->turn_square, partial);
    if (next >= 0 && has_bit(walk->open_left, next))
        walk_left(walk, node, next, partial);
}

// Tries each tile that fits an empty square, and reads through the board's tiles beyond it.
ALWAYS_INLINE void fill_square(Walk *walk, Node node, int square, PartialPlay partial,
                               bool leftwards) {
    LetterSet arcs = node_arcs(walk->graph, node);
    LetterSet real = walk->rack->letters[partial.slots_left];
    bool has_blank = walk->rack->slots_of[BLANK] & partial.slots_left;
    LetterSet letters = arcs & walk->checks->allowed[square] & (has_blank ? ALL_LETTERS : real);
    if (!letters)
        return;
    Run run = run_through(walk->occupied, square);
    int first = leftwards ? run.first : square + 1;
    int length = leftwards ? square - run.first : run.end - first;
    int next = leftwards ? run.first - 1 : run.end;
    for (int i = first; i < first + length; i++)
        partial.main_points =
            (int16_t)(partial.main_points + walk->rules->alphabet->points[walk->tiles[i]]);

    FOR_EACH_BIT (letter, letters) {
        Node child = node_follow(walk->graph, node, arcs, letter);
        child = leftwards ? node_walk_back(walk->graph, child, walk->tiles + first, length)
                          : node_walk(walk->graph, child, walk->tiles + first, length);
        if (child == NO_NODE)
            continue;
        if (has_bit(real, letter))
            walk_on(walk, child, next, with_tile(walk, partial, square, (Tile)letter), leftwards);
        if (has_blank)
            walk_on(walk, child, next, with_tile(walk, partial, square, (Tile)(letter | AS_BLANK)),
                    leftwards);
    }
}

static void walk_left(Walk *walk, Node node, int square, PartialPlay partial) {
    fill_square(walk, node, square, partial, true);
}

static void walk_right(Walk *walk, Node node, int square, PartialPlay partial) {
    fill_square(walk, node, square, partial, false);
}

static inline void walk_anchor(Walk *walk, const Grid *grid, int anchor) {
    Run after = {anchor + 1, run_through(walk->occupied, anchor).end};
    PartialPlay partial = {.premium = 1, .slots_left = (uint8_t)walk->slots};
    for (int square = after.first; square < after.end; square++)
        partial.main_points =
            (int16_t)(partial.main_points + walk->rules->alphabet->points[walk->tiles[square]]);
    walk->turn_square = after.end;
    Node node = node_walk_back(walk->graph, grid->lexicon->gaddag, walk->tiles + after.first,
                               run_length(after));
    walk_left(walk, node, anchor, partial);
}

static inline void walk_lane(Walk *walk, const Grid *grid, int lane, SquareSet anchors) {
    bool has_blank = walk->rack->slots_of[BLANK] & walk->slots;
    LetterSet letters = has_blank ? ALL_LETTERS : walk->rack->letters[walk->slots];
    walk->lane = lane;
    walk->tiles = grid->board.tiles[lane];
    walk->checks = grid->checks[lane];
    walk->occupied = grid->board.occupied[lane];
    walk->open = grid->rules.layout->playable[lane] & ~walk->occupied;
    FOR_EACH_BIT (square, walk->checks->hooks & walk->open)
        walk->open ^= (SquareSet)((walk->checks->allowed[square] & letters) == 0) << square;
    walk->open_left = walk->open & ~anchors;
    walk->no_singles = lane_is_down(lane) ? walk->checks->hooks : 0;
    FOR_EACH_BIT (anchor, anchors & walk->open)
        walk_anchor(walk, grid, anchor);
}

static void walk_lanes(const Grid *grid, const RackIndex *rack, SlotSet slots,
                       const Footprint *footprint, MoveList *list) {
    Walk walk = {grid->lexicon->graph, &grid->rules, rack, slots, .list = list};
    FOR_EACH_BIT (lane, footprint ? footprint->lanes : layout_lanes(grid->rules.layout)) {
        SquareSet anchors = grid_anchors(grid, lane) & (footprint ? footprint->squares[lane] : ~0U);
        if (anchors)
            walk_lane(&walk, grid, lane, anchors);
    }
}
