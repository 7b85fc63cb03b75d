// What the network is told, as the numbers of rows of weights to add up.
//
// The board is seen as spots. A spot is an empty square through which a play could be made along
// one lane, with the squares up to REACH away. A row stands for one fact at one distance from the
// spot, so what is learned of a hook beside a triple holds wherever that happens.
//
// The functions are inline so that each CPU's kernel compiles its own.
#pragma once

#include "eval/evaluator.h"

enum {
    REACH = 7,
    PREMIUMS = 7,      // none; letters times 2, 3 and 4; words likewise
    FIT_LEVELS = 15,   // how many of the opponent's tiles are expected to fit, in half octaves
    FIT_KINDS = 4,     // whether consonants fit, and whether vowels do
    HEAT_LEVELS = 7,   // the points expected of those that are dear, in octaves
    CROSS_LEVELS = 12, // what the crossing word scores, in half octaves
};

// The facts about a square. Most stand at the head of a range.
enum {
    FACT_WALL, // no tile can go here
    FACT_LETTER,
    FACT_PREMIUM = FACT_LETTER + MAX_KINDS,
    FACT_FIT = FACT_PREMIUM + PREMIUMS,
    FACT_HEAT = FACT_FIT + FIT_LEVELS * FIT_KINDS,
    FACT_CROSS = FACT_HEAT + HEAT_LEVELS * 2 * PREMIUMS,
    FACT_PRECEDES = FACT_CROSS + CROSS_LEVELS, // a word, which only some letters can extend
    FACT_FOLLOWS = FACT_PRECEDES + FIT_LEVELS,
    FACTS = FACT_FOLLOWS + FIT_LEVELS,
    MOST_FACTS_PER_SQUARE = 5,
    SPOT_ROWS = (2 * REACH + 1) * FACTS,
};

enum { COPIES = 3, BAG_LEVELS = 48, LATE_BAGS = 16, POINT_LEVELS = 24 };

// The inputs about the unseen tiles, which all moves of one position share.
enum {
    UNSEEN_SHARE,
    UNSEEN_COUNT = UNSEEN_SHARE + MAX_KINDS,
    UNSEEN_ROWS = UNSEEN_COUNT + BAG_LEVELS
};

// The inputs about one move.
enum {
    MOVE_EXCHANGED,
    MOVE_LEAVE_VALUE,
    MOVE_DRAW_VALUE, // what the unseen tiles add to this leave
    MOVE_FISHING,    // the share of them that make a seven of a six-tile leave
    MOVE_KEPT,
    MOVE_BALANCE = MOVE_KEPT + COPIES * MAX_KINDS,
    MOVE_KEPT_POINTS = MOVE_BALANCE + (RACK_SIZE + 1) * (RACK_SIZE + 1),
    MOVE_BAG = MOVE_KEPT_POINTS + POINT_LEVELS,
    MOVE_TIMING = MOVE_BAG + BAG_LEVELS, // a late bag, with the size of the leave
    MOVE_ROWS = MOVE_TIMING + LATE_BAGS * (RACK_SIZE + 1),
};

enum { INPUT_BITS = 6, INPUT_ONE = 1 << INPUT_BITS, MOST_INPUT = 4 * INPUT_ONE - 1 };

// Rows, each with an amount out of INPUT_ONE.
typedef struct {
    int count;
    uint16_t rows[MAX_KINDS + 1];
    int16_t amounts[MAX_KINDS + 1];
} Inputs;

// The unseen tiles, laid out so that summing over a set of letters takes a few popcounts.
enum { COUNT_BITS = 5 };

typedef struct {
    TileCounts tiles;
    LetterSet count_bits[COUNT_BITS]; // the letters whose count has each bit
    LetterSet heat_bits[COUNT_BITS];  // likewise for the count times the points, of dear letters
    LetterSet dearest;
    int rack_share; // of the unseen tiles, out of 4,096
} Unseen;

typedef struct {
    LetterSet letters; // those that may go on it
    int16_t origin;    // a fact's number plus this is its row
    uint8_t first;     // of the lane's facts
    uint8_t end;
} Spot;

typedef struct {
    int spot_count;
    int fact_count;
    Spot spots[MAX_SIZE];
    int16_t facts[MOST_FACTS_PER_SQUARE * MAX_SIZE + 2]; // square * FACTS + fact, in order
} LaneInputs;

static inline void inputs_add(Inputs *inputs, int row, int amount) {
    inputs->rows[inputs->count] = (uint16_t)row;
    inputs->amounts[inputs->count++] = (int16_t)clamp_int(amount, -MOST_INPUT, MOST_INPUT);
}

static inline int bag_level(int tiles) {
    enum { EXACT = 24, STEP = 4 };
    return tiles < EXACT ? tiles : min_int(EXACT + (tiles - EXACT) / STEP, BAG_LEVELS - 1);
}

// The board is from before the move.
static inline Unseen unseen_by(const Grid *grid, const Afterstate *state) {
    enum { DEAR = 3, DEAREST = 8, MOST = (1 << COUNT_BITS) - 1 };
    const Alphabet *alphabet = grid->rules.alphabet;
    Unseen unseen = {.tiles = board_remaining(&grid->board, alphabet)};
    Rack used = move_tiles(state->move);
    counts_remove_rack(&unseen.tiles, &used);
    counts_remove_rack(&unseen.tiles, &state->leave);
    unseen.rack_share = 4096 * RACK_SIZE / max_int(unseen.tiles.total, RACK_SIZE);
    for (int letter = 1; letter < alphabet->kinds; letter++) {
        int points = alphabet->points[letter];
        int count = clamp_int(unseen.tiles.counts[letter], 0, MOST);
        int heat = points >= DEAR ? min_int(count * points, MOST) : 0;
        for (int place = 0; place < COUNT_BITS; place++) {
            unseen.count_bits[place] |= (LetterSet)(count >> place & 1) << letter;
            unseen.heat_bits[place] |= (LetterSet)(heat >> place & 1) << letter;
        }
        unseen.dearest |= (LetterSet)(count > 0 && points >= DEAREST) << letter;
    }
    return unseen;
}

static inline void describe_unseen(const Unseen *unseen, Inputs *inputs) {
    inputs->count = 0;
    inputs_add(inputs, UNSEEN_COUNT + bag_level(max_int(0, unseen->tiles.total - RACK_SIZE)),
               INPUT_ONE);
    for (int tile = 0; tile < MAX_KINDS; tile++)
        if (unseen->tiles.counts[tile] > 0)
            inputs_add(inputs, UNSEEN_SHARE + tile,
                       unseen->tiles.counts[tile] * unseen->rack_share * INPUT_ONE / 4096);
}

static inline int sum_over(const LetterSet bits[COUNT_BITS], LetterSet letters) {
    int sum = 0;
    for (int place = 0; place < COUNT_BITS; place++)
        sum += count_bits(bits[place] & letters) << place;
    return sum;
}

static inline int half_octaves(int value, int levels) {
    return min_int(highest_bit((uint64_t)value * (uint64_t)value | 1), levels - 1);
}

static inline int fit_level(const Unseen *unseen, LetterSet letters) {
    int fitting = sum_over(unseen->count_bits, letters);
    return fitting ? 1 + half_octaves(fitting * unseen->rack_share >> 8, FIT_LEVELS - 1) : 0;
}

static inline int heat_level(const Unseen *unseen, LetterSet letters) {
    int heat = sum_over(unseen->heat_bits, letters);
    int octaves = highest_bit((uint64_t)(heat * unseen->rack_share >> 10 | 1));
    return heat ? min_int(1 + octaves, HEAT_LEVELS - 1) : 0;
}

static inline int premium_kind(const Layout *layout, int lane, int square) {
    int word = min_int(layout->word_premiums[lane][square], 4);
    return word > 1 ? word + 2 : clamp_int(layout->letter_premiums[lane][square], 1, 4) - 1;
}

// What the words that lie in a lane ask of the squares at their ends.
typedef struct {
    LetterSet letters[MAX_SIZE + 1];
    uint8_t following_fit[MAX_SIZE + 1];
    uint8_t preceding_fit[MAX_SIZE];
    SquareSet precedes;
    SquareSet follows;
} Extensions;

static inline void find_extensions(const Grid *grid, const Unseen *unseen, int lane,
                                   Extensions *found) {
    Graph graph = grid->lexicon->graph;
    SquareSet occupied = grid->board.occupied[lane];
    memcpy(found->letters, grid->checks[lane]->allowed, sizeof grid->checks[lane]->allowed);
    found->letters[MAX_SIZE] = 0;
    found->precedes = found->follows = 0;
    FOR_EACH_BIT (first, occupied & occupied >> 1 & ~(occupied << 1)) {
        Run run = run_through(occupied, first);
        Node node = node_walk_back(graph, grid->lexicon->gaddag, grid->board.tiles[lane] + first,
                                   run_length(run));
        LetterSet before = first > 0 ? node_arcs(graph, node) & found->letters[first - 1] : 0;
        LetterSet after = node_arcs(graph, node_child(graph, node, TURN)) & found->letters[run.end];
        if (first > 0) {
            found->letters[first - 1] = before;
            found->preceding_fit[first - 1] = (uint8_t)fit_level(unseen, before);
            found->precedes |= bit(first - 1);
        }
        // Other letters may follow only in a word that starts sooner.
        if (!before)
            found->letters[run.end] = after;
        found->following_fit[run.end] = (uint8_t)fit_level(unseen, after);
        found->follows |= bit(run.end);
    }
}

static inline void add_fact(LaneInputs *inputs, int square, int fact) {
    inputs->facts[inputs->fact_count++] = (int16_t)(square * FACTS + fact);
}

static inline void describe_open_square(const Grid *grid, const Unseen *unseen, int lane,
                                        int square, const Extensions *extensions,
                                        LaneInputs *inputs) {
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    int premium = premium_kind(layout, lane, square);
    if (has_bit(checks->hooks, square)) {
        LetterSet letters = extensions->letters[square];
        LetterSet vowels = grid->rules.alphabet->vowels;
        int kind = ((letters & vowels) != 0) + 2 * ((letters & ~vowels) != 0);
        int heat = 2 * heat_level(unseen, letters) + ((letters & unseen->dearest) != 0);
        int cross = checks->cross_points[square] * layout->word_premiums[lane][square];
        add_fact(inputs, square, FACT_FIT + fit_level(unseen, letters) * FIT_KINDS + kind);
        add_fact(inputs, square, FACT_HEAT + heat * PREMIUMS + premium);
        add_fact(inputs, square, FACT_CROSS + half_octaves(cross, CROSS_LEVELS));
    } else if (premium) {
        add_fact(inputs, square, FACT_PREMIUM + premium);
    }
    if (has_bit(extensions->precedes, square))
        add_fact(inputs, square, FACT_PRECEDES + extensions->preceding_fit[square]);
    if (has_bit(extensions->follows, square))
        add_fact(inputs, square, FACT_FOLLOWS + extensions->following_fit[square]);
}

// A spot sees as far as the first wall on each side. Squares count from 1 here, so that the walls
// off the board have numbers.
static inline void find_spots(SquareSet anchors, uint64_t walls, const uint8_t *facts_before,
                              const Extensions *extensions, LaneInputs *inputs) {
    FOR_EACH_BIT (square, (uint64_t)anchors << 1 & ~walls & ~(walls << 1 & walls >> 1)) {
        int first = max_int(square - REACH, highest_bit(walls & bits_below(square)));
        int last = min_int(square + REACH, square + lowest_bit(walls >> square));
        inputs->spots[inputs->spot_count++] =
            (Spot){extensions->letters[square - 1], (int16_t)((REACH + 1 - square) * FACTS),
                   facts_before[first], facts_before[last + 1]};
    }
}

static inline void describe_lane(const Grid *grid, const Unseen *unseen, int lane,
                                 LaneInputs *inputs) {
    inputs->spot_count = inputs->fact_count = 0;
    SquareSet anchors = grid->board.tile_count ? grid_anchors(grid, lane) : 0;
    if (!anchors)
        return;
    int size = grid->rules.layout->size;
    Extensions extensions;
    find_extensions(grid, unseen, lane, &extensions);
    uint8_t facts_before[MAX_SIZE + 3];
    uint64_t walls = 0;
    for (int square = -1; square <= size; square++) {
        facts_before[square + 1] = (uint8_t)inputs->fact_count;
        bool on_board = square >= 0 && square < size;
        if (on_board && has_bit(grid->board.occupied[lane], square)) {
            add_fact(inputs, square, FACT_LETTER + tile_letter(grid->board.tiles[lane][square]));
        } else if (on_board && extensions.letters[square]) {
            describe_open_square(grid, unseen, lane, square, &extensions, inputs);
        } else {
            add_fact(inputs, square, FACT_WALL);
            walls |= bit(square + 1);
        }
    }
    facts_before[size + 2] = (uint8_t)inputs->fact_count;
    find_spots(anchors, walls, facts_before, &extensions, inputs);
}

// The mean worth of one more unseen tile to a leave with room for it, in Equity.
static inline int value_of_a_draw(const Leaves *leaves, const Unseen *unseen, const Rack *leave,
                                  int kinds) {
    int sum = 0;
    for (int tile = 0; tile < kinds; tile++) {
        Rack drawn = *leave;
        rack_add(&drawn, (Tile)tile);
        sum += unseen->tiles.counts[tile] > 0
                   ? unseen->tiles.counts[tile] * leave_value(leaves, &drawn)
                   : 0;
    }
    return sum / max_int(unseen->tiles.total, 1) - leave_value(leaves, leave);
}

// Out of INPUT_ONE. A blank fits if anything does.
static inline int share_making_a_seven(const Lexicon *lexicon, const Unseen *unseen,
                                       const Rack *leave, int kinds) {
    AnagramKey key = 0;
    int blanks = rack_count_of(leave, BLANK);
    for (int slot = blanks; slot < leave->count; slot++)
        key += lexicon->keys[leave->tiles[slot]];
    int fitting = 0;
    for (int letter = 1; letter < kinds; letter++)
        if (unseen->tiles.counts[letter] > 0 &&
            lexicon_may_spell(lexicon, key + lexicon->keys[letter], RACK_SIZE, blanks))
            fitting += unseen->tiles.counts[letter];
    fitting += fitting ? unseen->tiles.counts[BLANK] : 0;
    return fitting * INPUT_ONE / max_int(unseen->tiles.total, 1);
}

static inline void describe_move(const Grid *grid, const Leaves *leaves, const Unseen *unseen,
                                 const Afterstate *state, Inputs *inputs) {
    enum { LEAVE_UNIT = 16 * EQUITY_PER_POINT, DRAW_UNIT = 4 * EQUITY_PER_POINT };
    const Alphabet *alphabet = grid->rules.alphabet;
    const Rack *leave = &state->leave;
    inputs->count = 0;
    int vowels = 0;
    for (int slot = 0, copy = 0; slot < leave->count; slot++) {
        Tile tile = leave->tiles[slot];
        copy = slot > 0 && tile == leave->tiles[slot - 1] ? min_int(copy + 1, COPIES - 1) : 0;
        inputs_add(inputs, MOVE_KEPT + tile * COPIES + copy, INPUT_ONE);
        vowels += has_bit(alphabet->vowels, tile);
    }
    inputs_add(inputs, MOVE_BALANCE + leave->count * (RACK_SIZE + 1) + vowels, INPUT_ONE);
    inputs_add(inputs, MOVE_KEPT_POINTS + min_int(rack_points(leave, alphabet), POINT_LEVELS - 1),
               INPUT_ONE);
    inputs_add(inputs, MOVE_BAG + bag_level(state->bag), INPUT_ONE);
    if (state->bag < LATE_BAGS)
        inputs_add(inputs, MOVE_TIMING + state->bag * (RACK_SIZE + 1) + leave->count, INPUT_ONE);
    if (state->move->kind != MOVE_PLAY)
        inputs_add(inputs, MOVE_EXCHANGED, INPUT_ONE);
    inputs_add(inputs, MOVE_LEAVE_VALUE, leave_value(leaves, leave) * INPUT_ONE / LEAVE_UNIT);
    int draws = min_int(RACK_SIZE - leave->count, unseen->tiles.total - RACK_SIZE);
    if (leave->count < MAX_LEAVE)
        inputs_add(inputs, MOVE_DRAW_VALUE,
                   draws * value_of_a_draw(leaves, unseen, leave, alphabet->kinds) * INPUT_ONE /
                       DRAW_UNIT);
    else if (leave->count == MAX_LEAVE)
        inputs_add(inputs, MOVE_FISHING,
                   2 * share_making_a_seven(grid->lexicon, unseen, leave, alphabet->kinds));
}

// How a leave suits a spot: 0 if no letter of it fits, or else 1 more than the dearest one's
// points.
static inline int spot_suits(const Alphabet *alphabet, const Rack *leave, LetterSet letters) {
    enum { MOST_POINTS = 10 };
    int suits = 0;
    for (int slot = 0; slot < leave->count; slot++) {
        Tile tile = leave->tiles[slot];
        suits = max_int(suits, has_bit(letters, tile) * (1 + alphabet->points[tile]));
    }
    return min_int(suits, 1 + MOST_POINTS);
}

// The lanes in which a move changes some input.
static inline LaneSet lanes_changed_by(const Grid *grid, const Move *move) {
    Footprint footprint = {0};
    footprint_add(&footprint, &grid->board, grid->rules.layout->size, move);
    return footprint.lanes;
}
