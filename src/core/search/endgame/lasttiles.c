#include "search/endgame/lasttiles.h"

typedef struct {
    int points;
    LetterSet letters; // that it can be
} LastTile;

// An empty square, as a play along one lane sees it.
typedef struct {
    int square;
    Run word;        // that one tile here makes in the lane
    int word_points; // of the tiles already in that
    int letter_premium;
    int word_premium;
    int cross_points;
    bool hooks;
    LetterSet allowed; // by the crossing word
    LetterSet alone;   // by both words, with no other tile beside it
} Spot;

static void copy_lane(Sketch *sketch, int lane) {
    sketch->occupied[lane] = sketch->grid->board.occupied[lane];
    memcpy(sketch->run_points[lane], sketch->grid->checks[lane]->run_points,
           sizeof sketch->run_points[lane]);
}

static void sketch_init(Sketch *sketch, const Grid *grid) {
    sketch->grid = grid;
    memset(sketch->unchecked, 0, sizeof sketch->unchecked);
    FOR_EACH_BIT (lane, layout_lanes(grid->rules.layout))
        copy_lane(sketch, lane);
}

static inline void add_to_lane(Sketch *sketch, int lane, int square, int points) {
    int16_t *runs = sketch->run_points[lane];
    runs[run_through(sketch->occupied[lane], square).end] += (int16_t)(runs[square] + points);
    sketch->occupied[lane] |= (SquareSet)bit(square);
}

// The ends of the words that a play makes.
typedef struct {
    int count;
    struct {
        int lane; // of the word
        int square;
    } each[2 * (RACK_SIZE + 1)];
} Ends;

static inline void add_ends(Sketch *sketch, int lane, int square, Ends *ends) {
    const Layout *layout = sketch->grid->rules.layout;
    Run word = run_through(sketch->occupied[lane], square);
    FOR_EACH_BIT (end, run_ends(word, layout->size) & layout->playable[lane]) {
        sketch->unchecked[crossing_lane(lane, end)] |= (SquareSet)bit(lane_index(lane));
        ends->each[ends->count].lane = lane;
        ends->each[ends->count++].square = end;
    }
}

static void sketch_play(Sketch *sketch, const Move *play, Ends *ends) {
    const Tile *placed = play->tiles;
    int index = lane_index(play->lane);
    ends->count = 0;
    FOR_EACH_BIT (square, play->squares) {
        int points = sketch->grid->rules.alphabet->points[*placed++];
        add_to_lane(sketch, play->lane, square, points);
        add_to_lane(sketch, crossing_lane(play->lane, square), index, points);
        add_ends(sketch, crossing_lane(play->lane, square), index, ends);
    }
    add_ends(sketch, play->lane, lowest_bit(play->squares), ends);
}

static void sketch_take_back(Sketch *sketch, const Move *play, const Ends *ends) {
    copy_lane(sketch, play->lane);
    FOR_EACH_BIT (square, play->squares)
        copy_lane(sketch, crossing_lane(play->lane, square));
    for (int i = 0; i < ends->count; i++)
        sketch->unchecked[crossing_lane(ends->each[i].lane, ends->each[i].square)] = 0;
}

static inline LetterSet allowed_at(const Sketch *sketch, int lane, int square) {
    return has_bit(sketch->unchecked[lane], square) ? ALL_LETTERS
                                                    : sketch->grid->checks[lane]->allowed[square];
}

ALWAYS_INLINE Spot spot_at(const Sketch *sketch, int lane, int square) {
    const Layout *layout = sketch->grid->rules.layout;
    int crossing = crossing_lane(lane, square);
    int index = lane_index(lane);
    Run word = run_through(sketch->occupied[lane], square);
    Run cross_word = run_through(sketch->occupied[crossing], index);
    Spot spot = {
        square,
        word,
        sketch->run_points[lane][square] + sketch->run_points[lane][word.end],
        layout->letter_premiums[lane][square],
        layout->word_premiums[lane][square],
        sketch->run_points[crossing][index] + sketch->run_points[crossing][cross_word.end],
        run_length(cross_word) > 1,
        .allowed = allowed_at(sketch, lane, square),
    };
    if (spot.hooks || run_length(word) > 1)
        spot.alone = spot.allowed & allowed_at(sketch, crossing, index);
    return spot;
}

static inline int cross_score(const Spot *spot, LastTile tile) {
    return spot->hooks * spot->word_premium *
           (spot->cross_points + tile.points * spot->letter_premium);
}

// 0 if the tile cannot go there alone.
static inline int single_score(const Spot *spot, LastTile tile) {
    if (!(spot->alone & tile.letters))
        return 0;
    return cross_score(spot, tile) + (run_length(spot->word) > 1) * spot->word_premium *
                                         (spot->word_points + tile.points * spot->letter_premium);
}

// For `a` on one spot and `b` on the next, at once or in either order. The word through both has
// `points` in it already.
static inline int pair_score(const Spot *at_a, const Spot *at_b, int points, LastTile a,
                             LastTile b) {
    if (!(at_a->allowed & a.letters) || !(at_b->allowed & b.letters))
        return 0;
    int a_points = a.points * at_a->letter_premium;
    int b_points = b.points * at_b->letter_premium;
    int a_cross = cross_score(at_a, a);
    int b_cross = cross_score(at_b, b);
    int at_once = (points + a_points + b_points) * at_a->word_premium * at_b->word_premium;
    int b_last = (points + a.points + b_points) * at_b->word_premium + b_cross;
    int a_last = (points + a_points + b.points) * at_a->word_premium + a_cross;
    return max_int(at_once + a_cross + b_cross,
                   max_int(single_score(at_a, a) + b_last, single_score(at_b, b) + a_last));
}

// The most for two tiles that share a word in this lane, with one of them on the spot.
ALWAYS_INLINE int best_pair(const Sketch *sketch, int lane, const Spot *spot,
                            const LastTile *tiles) {
    const Layout *layout = sketch->grid->rules.layout;
    LetterSet letters = tiles[0].letters | tiles[1].letters;
    int best = 0;
    if (!(spot->allowed & letters))
        return 0;
    FOR_EACH_BIT (square, run_ends(spot->word, layout->size) & layout->playable[lane]) {
        if (!(allowed_at(sketch, lane, square) & letters))
            continue;
        Spot next = spot_at(sketch, lane, square);
        int between = sketch->run_points[lane][max_int(square, spot->square)];
        int points = spot->word_points + next.word_points - between;
        best = max_int(best, max_int(pair_score(spot, &next, points, tiles[0], tiles[1]),
                                     pair_score(spot, &next, points, tiles[1], tiles[0])));
    }
    return best;
}

// Whether both tiles could score more than `enough`, with one or both of them at these ends.
// `apart` is the most for each elsewhere.
static bool pair_exceeds(const Sketch *sketch, const Ends *ends, const LastTile *tiles,
                         int apart[2], int enough) {
    for (int i = 0; i < ends->count; i++) {
        int lane = ends->each[i].lane;
        int crossing = crossing_lane(lane, ends->each[i].square);
        Spot along = spot_at(sketch, lane, ends->each[i].square);
        Spot across = spot_at(sketch, crossing, lane_index(lane));
        for (int tile = 0; tile < 2; tile++)
            apart[tile] = max_int(apart[tile], single_score(&along, tiles[tile]));
        if (best_pair(sketch, lane, &along, tiles) > enough ||
            best_pair(sketch, crossing, &across, tiles) > enough)
            return true;
    }
    return apart[0] + apart[1] > enough;
}

// The most that the tile could score in the play's footprint.
static int best_sequel(Sketch *sketch, const Move *play, LastTile tile) {
    Ends ends;
    int best = 0;
    sketch_play(sketch, play, &ends);
    for (int i = 0; i < ends.count; i++) {
        Spot spot = spot_at(sketch, ends.each[i].lane, ends.each[i].square);
        best = max_int(best, single_score(&spot, tile));
    }
    sketch_take_back(sketch, play, &ends);
    return best;
}

// The most for one of the tiles as it is listed, and then the other beside it.
static int best_in_two_turns(LastTiles *last, const SlotSet *slots, const LastTile *tiles) {
    const MoveList *plays = last->plays;
    int best = 0;
    Move before = {0};
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++) {
        if (play->slots != slots[0] && play->slots != slots[1])
            continue;
        // A blank's letters are all alike here.
        if (play->squares != before.squares || play->lane != before.lane ||
            play->slots != before.slots)
            best = max_int(best, play->score + best_sequel(&last->sketch, play,
                                                           tiles[play->slots == slots[0]]));
        before = *play;
    }
    return best;
}

static LastTile tile_in(const LastTiles *last, SlotSet slot) {
    Tile tile = last->side->rack.tiles[lowest_bit(slot)];
    return (LastTile){last->side->points[slot], tile == BLANK ? ALL_LETTERS : bit(tile)};
}

void last_tiles_begin(LastTiles *last, const Grid *grid, const EndgameSide *side,
                      const MoveList *plays) {
    last->grid = grid;
    last->side = side;
    last->plays = plays;
    last->sketch.grid = NULL;
    memset(last->top_scores, 0, sizeof last->top_scores);
    memset(last->pairs, 0, sizeof last->pairs);
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        last->top_scores[play->slots] =
            (int16_t)max_int(last->top_scores[play->slots], play->score);
}

bool last_tiles_may_exceed(LastTiles *last, const Move *play, SlotSet leave, int enough) {
    const uint8_t *lowest = last->side->lowest;
    const SlotSet slots[] = {lowest[leave & -leave], lowest[leave & (leave - 1)]};
    int apart[] = {last->top_scores[slots[0]], last->top_scores[slots[1]]};
    if (max_int(apart[0] + apart[1], last->top_scores[lowest[leave]]) > enough)
        return true;
    Sketch *sketch = &last->sketch;
    if (!sketch->grid)
        sketch_init(sketch, last->grid);
    if (!slots[1])
        return best_sequel(sketch, play, tile_in(last, slots[0])) > enough;

    const LastTile tiles[] = {tile_in(last, slots[0]), tile_in(last, slots[1])};
    int16_t *pair = &last->pairs[lowest[leave]];
    if (!*pair)
        *pair = (int16_t)best_in_two_turns(last, slots, tiles);
    if (*pair > enough)
        return true;
    Ends ends;
    sketch_play(sketch, play, &ends);
    bool exceeds = pair_exceeds(sketch, &ends, tiles, apart, enough);
    sketch_take_back(sketch, play, &ends);
    return exceeds;
}
