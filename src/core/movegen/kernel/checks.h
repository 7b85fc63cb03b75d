// Putting a play on a grid: noting each run of tiles that it makes or lengthens, and updating the
// cross-checks at the ends of those runs.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

// The letters that make a word between two runs of tiles. The longer run is walked once, and the
// shorter once for each letter that is left.
static inline LetterSet letters_between(const Grid *grid, int lane, Run word, int gap) {
    const Lexicon *lexicon = grid->lexicon;
    LetterSet candidates = letters_with_codes(
        lexicon_completions(lexicon, checks_key(grid->checks[lane], word), run_length(word) - 1));
    const Tile *before = grid->board.tiles[lane] + word.first;
    const Tile *after = grid->board.tiles[lane] + gap + 1;
    int before_length = gap - word.first;
    int after_length = word.end - gap - 1;
    Graph graph = lexicon->graph;
    bool forwards = before_length > after_length;
    Node node = forwards ? node_walk(graph, lexicon->dawg, before, before_length)
                         : node_walk_back(graph, lexicon->gaddag, after, after_length);
    LetterSet arcs = node_arcs(graph, node);
    LetterSet allowed = 0;
    COUNT_WORK(completions, 1);
    COUNT_WORK(graph_steps, max_int(before_length, after_length));
    FOR_EACH_BIT (letter, arcs & candidates) {
        COUNT_WORK(graph_steps, 1 + min_int(before_length, after_length));
        Node next = node_follow(graph, node, arcs, letter);
        next = forwards ? node_walk(graph, next, after, after_length)
                        : node_walk_back(graph, next, before, before_length);
        allowed |= (LetterSet)node_ends_word(next) << letter;
    }
    return allowed;
}

static inline Checks *checks_to_change(Grid *grid, int lane) {
    Checks *own = &grid->own_checks[lane];
    if (grid->checks[lane] != own) {
        *own = *grid->checks[lane];
        grid->checks[lane] = own;
    }
    grid->stale |= bit(lane);
    return own;
}

// For assertions: the lexicon agrees about the lowest letter allowed, and about one picked at will.
static inline bool cross_check_holds(const Grid *grid, int lane, Run word, int gap,
                                     LetterSet allowed) {
    Tile tiles[MAX_SIZE];
    memcpy(tiles, grid->board.tiles[lane], sizeof tiles);
    int any = 1 + (grid->board.tile_count + gap) % (grid->rules.alphabet->kinds - 1);
    FOR_EACH_BIT (letter, ((allowed & -allowed) | bit(any)) & grid->letters) {
        tiles[gap] = (Tile)letter;
        if (lexicon_has_word(grid->lexicon, tiles + word.first, run_length(word)) !=
            has_bit(allowed, letter))
            return false;
    }
    return true;
}

// The square at one end of a run asks something new of the lane that crosses there. The node's arcs
// lead from the run onto that square.
ALWAYS_INLINE void recheck_end(Grid *grid, int lane, Run run, int end, Node node) {
    const Lexicon *lexicon = grid->lexicon;
    const int16_t *points = grid->checks[lane]->run_points;
    Run word = run_through(grid->board.occupied[lane], end);
    LetterSet allowed = run_length(word) == run_length(run) + 1
                            ? arcs_ending_words(lexicon->graph, node)
                            : letters_between(grid, lane, word, end);
    allowed &= grid->letters;
    assert(cross_check_holds(grid, lane, word, end, allowed));
    int index = lane_index(lane);
    Checks *checks = checks_to_change(grid, crossing_lane(lane, end));
    checks->hooks |= bit(index);
    checks->cross_points[index] = (int16_t)(points[end] + points[word.end]);
    checks->cross_premiums[index] = grid->rules.layout->word_premiums[lane][end];
    checks->allowed[index] = allowed;
}

// A run of tiles that a play has made or lengthened.
typedef struct {
    int lane;
    Run run;
    Node backwards; // in the GADDAG, after reading it from its end
    Node forwards;  // and then turning
} ChangedRun;

static inline ChangedRun read_run(Grid *grid, int lane, Run run) {
    const Lexicon *lexicon = grid->lexicon;
    const Tile *tiles = grid->board.tiles[lane];
    Node node = lexicon->gaddag;
    AnagramKey key = 0;
    int points = 0;
    for (int square = run.end - 1; square >= run.first; square--) {
        node = node_child(lexicon->graph, node, tile_letter(tiles[square]));
        key += lexicon->keys[tiles[square]];
        points += grid->rules.alphabet->points[tiles[square]];
    }
    COUNT_WORK(graph_steps, run_length(run) + 1);
    Checks *checks = checks_to_change(grid, lane);
    AnagramKey added = key - checks_key(checks, run);
    for (int pair = 0; pair <= PAIRS; pair++)
        checks->keys[pair] += added & -(AnagramKey)(pair > pair_of(run.end));
    checks->run_points[run.end] = (int16_t)points;
    checks->tallies[run.end] = tally_of(run_length(run), tile_letter(tiles[run.first]));
    Node turned = node_child(lexicon->graph, node, TURN);
    __builtin_prefetch(node_children(lexicon->graph, turned));
    return (ChangedRun){lane, run, node, turned};
}

static inline void recheck_ends(Grid *grid, const ChangedRun *changed) {
    Graph graph = grid->lexicon->graph;
    Checks *checks = &grid->own_checks[changed->lane];
    Run run = changed->run;
    SquareSet playable = grid->rules.layout->playable[changed->lane];
    if (has_bit(playable << 1, run.first)) {
        checks->cannot_precede[pair_of(run.first - 1)] =
            ~hint_of(node_arcs(graph, changed->backwards) & ALL_LETTERS);
        recheck_end(grid, changed->lane, run, run.first - 1, changed->backwards);
    }
    if (has_bit(playable, run.end)) {
        checks->cannot_follow[pair_of(run.end)] = ~hint_of(node_arcs(graph, changed->forwards));
        recheck_end(grid, changed->lane, run, run.end, changed->forwards);
    }
}

// All the runs are read first, so that the cache misses of their walks overlap.
static void play_and_recheck(Grid *grid, const Move *play) {
    board_play(&grid->board, play);
    ChangedRun changed[1 + RACK_SIZE];
    int count = 0;
    changed[count++] = read_run(grid, play->lane, board_main_word(&grid->board, play));
    FOR_EACH_BIT (square, play->squares)
        changed[count++] = read_run(grid, crossing_lane(play->lane, square),
                                    board_cross_word(&grid->board, play->lane, square));
    while (count > 0)
        recheck_ends(grid, &changed[--count]);
}

// Likewise for any number of plays. A run that several have changed is read only once.
static void grow_and_recheck(Grid *grid, const Board *board) {
    SquareSet added[MAX_LANES];
    LaneSet lanes = 0;
    for (int lane = 0; lane < MAX_LANES; lane++) {
        added[lane] = board->occupied[lane] & ~grid->board.occupied[lane];
        lanes |= (LaneSet)(added[lane] != 0) << lane;
    }
    grid->board = *board;
    ChangedRun changed[MAX_LANES * ((MAX_SIZE + 1) / 2)];
    int count = 0;
    FOR_EACH_BIT (lane, lanes) {
        for (SquareSet squares = added[lane]; squares;) {
            Run run = run_through(board->occupied[lane], lowest_bit(squares));
            changed[count++] = read_run(grid, lane, run);
            squares &= ~run_squares(run);
        }
    }
    for (int i = 0; i < count; i++)
        recheck_ends(grid, &changed[i]);
}
