// A depth-first walk of the DAWG in the alphabet's order, so that a word must beat those found
// before it outright. A prefix is dropped once the best tiles on the squares left could not do so.
#include "lexis/solver.h"

#include <limits.h>
#include <stdlib.h>

#include "lexis/reach.h"

enum { LENGTHS = LEXIS_MAX_SQUARES + 1 };

// The start of a word.
typedef struct {
    Node node;
    int points;       // with letter premiums, and without word premiums
    SquareSet blanks; // where they lie
    int length;
} Prefix;

typedef struct {
    Graph graph;
    const Alphabet *alphabet;
    const LexisRound *round;
    int unused[MAX_KINDS];
    Tile letters[LEXIS_MAX_SQUARES]; // of the prefix

    int longest;                       // that the tiles and squares allow a word to be
    int64_t multipliers[LENGTHS];      // by the length of the word
    int extra_premiums[LENGTHS];       // likewise: the sum of each letter premium less one
    int most_points[LENGTHS][LENGTHS]; // from one square up to another, whatever it spells
    int points_to_list[LENGTHS];       // by length: the least that gets a word into `best`
    Reach *reaches;                    // NULL in a round too small to repay it

    LexisWord *best; // a heap with the worst on top, once it is full
    int count;
    int top;
} LexisSearch;

static int compare_words(const void *first, const void *second) {
    const LexisWord *a = first;
    const LexisWord *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    for (int i = 0; i < min_int(a->length, b->length); i++)
        if (tile_letter(a->tiles[i]) != tile_letter(b->tiles[i]))
            return tile_letter(a->tiles[i]) - tile_letter(b->tiles[i]);
    return a->length - b->length;
}

static void sift_down(LexisWord *heap, int count, int parent) {
    LexisWord word = heap[parent];
    for (int child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && compare_words(&heap[child + 1], &heap[child]) > 0)
            child++;
        if (compare_words(&heap[child], &word) <= 0)
            break;
        heap[parent] = heap[child];
    }
    heap[parent] = word;
}

// Adds to the `count` greatest values, which are kept greatest first in room for `room`.
static void keep_greatest(int *values, int count, int room, int value) {
    int place = min_int(count, room);
    for (; place > 0 && values[place - 1] < value; place--)
        if (place < room)
            values[place] = values[place - 1];
    if (place < room)
        values[place] = value;
}

static void add_up_premiums(LexisSearch *solver) {
    const LexisRound *round = solver->round;
    solver->multipliers[0] = 1;
    for (int i = 0; i < round->square_count; i++) {
        solver->multipliers[i + 1] = solver->multipliers[i] * round->word_premiums[i];
        solver->extra_premiums[i + 1] = solver->extra_premiums[i] + round->letter_premiums[i] - 1;
    }
}

// No spelling can beat the dearest tiles laid on the highest premiums.
static void find_most_points(LexisSearch *solver) {
    const LexisRound *round = solver->round;
    int dearest[LEXIS_MAX_SQUARES] = {0};
    for (int i = 0; i < round->tile_count; i++)
        keep_greatest(dearest, i, round->square_count, solver->alphabet->points[round->tiles[i]]);
    for (int first = 0; first < round->square_count; first++) {
        int premiums[LEXIS_MAX_SQUARES] = {0};
        for (int end = first + 1; end <= round->square_count; end++) {
            keep_greatest(premiums, end - first - 1, LEXIS_MAX_SQUARES,
                          round->letter_premiums[end - 1]);
            for (int i = 0; i < end - first; i++)
                solver->most_points[first][end] += premiums[i] * dearest[i];
        }
    }
}

static int speed_points(const LexisSearch *solver, int length) {
    return solver->round->speed_bonus ? length : 0;
}

// Turns the score to beat into points, so that the walk need not multiply.
static void set_score_to_beat(LexisSearch *solver, int64_t score) {
    for (int length = 0; length <= solver->longest; length++) {
        int64_t shortfall = score - speed_points(solver, length);
        int64_t points = shortfall < 0 ? 0 : shortfall / solver->multipliers[length] + 1;
        solver->points_to_list[length] = points < INT_MAX ? (int)points : INT_MAX;
    }
}

static void list_word(LexisSearch *solver, Prefix prefix) {
    LexisWord word = {
        .score = prefix.points * solver->multipliers[prefix.length] +
                 speed_points(solver, prefix.length),
        .length = (uint8_t)prefix.length,
    };
    for (int i = 0; i < prefix.length; i++)
        word.tiles[i] = solver->letters[i] | (has_bit(prefix.blanks, i) ? AS_BLANK : 0);

    if (solver->count == solver->top) {
        solver->best[0] = word;
        sift_down(solver->best, solver->count, 0);
    } else {
        solver->best[solver->count++] = word;
        if (solver->count < solver->top)
            return;
        for (int parent = solver->count / 2; parent >= 0; parent--)
            sift_down(solver->best, solver->count, parent);
    }
    set_score_to_beat(solver, solver->best[0].score);
}

static inline int points_on(const LexisSearch *solver, int letter, int square) {
    return solver->alphabet->points[letter] * solver->round->letter_premiums[square];
}

// The prefix has used every real tile of this letter. The blank goes on the next square, or changes
// places with one of those tiles if that costs less.
static inline void place_blank(const LexisSearch *solver, Prefix *prefix, int letter) {
    int cheapest = prefix->length;
    for (int square = prefix->length - 1; square >= 0; square--)
        if (solver->letters[square] == letter && !has_bit(prefix->blanks, square) &&
            points_on(solver, letter, square) < points_on(solver, letter, cheapest))
            cheapest = square;
    prefix->blanks |= bit(cheapest);
    prefix->points -= points_on(solver, letter, cheapest);
}

// A longer word has no less of anything, so only the longest that could follow is considered.
static inline bool is_worth_extending(const LexisSearch *solver, const Prefix *prefix) {
    int first = prefix->length;
    int end = solver->longest;
    int most = solver->most_points[first][end];
    if (solver->reaches) {
        const Reach *reach = &solver->reaches[reach_index(prefix->node)];
        end = min_int(end, first + reach->length);
        int extra = solver->extra_premiums[end] - solver->extra_premiums[first];
        most = min_int(solver->most_points[first][end], reach->points + extra * reach->dearest);
    }
    return end > first && prefix->points + most >= solver->points_to_list[end];
}

// `in_hand` holds the letters of which a real tile is unused.
static void extend(LexisSearch *solver, Prefix prefix, LetterSet in_hand) {
    LetterSet arcs = node_arcs(solver->graph, prefix.node);
    FOR_EACH_BIT (letter, solver->unused[BLANK] ? arcs : arcs & in_hand) {
        Tile tile = has_bit(in_hand, letter) ? (Tile)letter : BLANK;
        Prefix longer = prefix;
        longer.points += points_on(solver, letter, prefix.length);
        if (tile == BLANK)
            place_blank(solver, &longer, letter);
        longer.node = node_follow(solver->graph, prefix.node, arcs, letter);
        solver->letters[longer.length++] = (Tile)letter;

        if (longer.points >= solver->points_to_list[longer.length] && node_ends_word(longer.node))
            list_word(solver, longer);
        if (is_worth_extending(solver, &longer)) {
            bool last_one = --solver->unused[tile] == 0;
            extend(solver, longer, in_hand & ~((LetterSet)last_one << tile));
            solver->unused[tile]++;
        }
    }
}

// Roughly where, in English, the plain walk comes to cost more than a table of reaches.
static bool spells_most_words(const LexisSearch *solver) {
    enum { LONG_WORD = 9, MANY_TILES = 34, TILES_PER_BLANK = 7 };
    return solver->longest >= LONG_WORD &&
           solver->round->tile_count + TILES_PER_BLANK * solver->unused[BLANK] >= MANY_TILES;
}

int lexis_solve(const Lexicon *lexicon, const Alphabet *alphabet, const LexisRound *round,
                LexisWord *best, int top) {
    if (top == 0 || round->tile_count == 0 || round->square_count == 0)
        return 0;
    LexisSearch solver = {
        .graph = lexicon->graph,
        .alphabet = alphabet,
        .round = round,
        .longest = min_int(round->square_count, round->tile_count),
        .best = best,
        .top = top,
    };
    LetterSet in_hand = 0;
    for (int i = 0; i < round->tile_count; i++) {
        solver.unused[round->tiles[i]]++;
        in_hand |= bit(round->tiles[i]) & ALL_LETTERS;
    }
    add_up_premiums(&solver);
    find_most_points(&solver);
    set_score_to_beat(&solver, -1);
    if (spells_most_words(&solver))
        solver.reaches = reach_table_new(lexicon, alphabet, in_hand, solver.unused[BLANK] > 0);

    extend(&solver, (Prefix){.node = lexicon->dawg}, in_hand);
    free(solver.reaches);
    qsort(best, (size_t)solver.count, sizeof *best, compare_words);
    return solver.count;
}

void lexis_click_order(const LexisRound *round, const LexisWord *word,
                       int order[LEXIS_MAX_SQUARES]) {
    int search_from[MAX_KINDS] = {0};
    for (int i = 0; i < word->length; i++) {
        Tile tile = tile_on_rack(word->tiles[i]);
        order[i] = search_from[tile];
        while (round->tiles[order[i]] != tile)
            order[i]++;
        search_from[tile] = order[i] + 1;
    }
}
