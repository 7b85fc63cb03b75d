// Putting a play on a grid, and updating the cross-checks at the ends of the words that it makes.
#pragma once

#include "movegen/scratch.h"

// The letters that make a word between two runs of tiles, of which one may be empty. The longer
// run is walked once, and the shorter once for each letter that is left.
static inline LetterSet letters_between(const Grid *grid, const Tile *before, int before_length,
                                        const Tile *after, int after_length) {
    Graph graph = grid->lexicon->graph;
    Node node = grid->lexicon->gaddag;
    bool forwards = before_length > after_length;
    node = forwards ? node_child(graph, node_walk_back(graph, node, before, before_length), TURN)
                    : node_walk_back(graph, node, after, after_length);
    LetterSet arcs = node_arcs(graph, node);
    LetterSet allowed = 0;
    FOR_EACH_BIT (letter, arcs & grid->letters) {
        Node next = node_follow(graph, node, arcs, letter);
        next = forwards ? node_walk(graph, next, after, after_length)
                        : node_walk_back(graph, next, before, before_length);
        allowed |= (LetterSet)node_ends_word(next) << letter;
    }
    return allowed;
}

// A square that takes nothing gets every class: it is in no span, and must not count against one
// that ends just before it.
static inline ClassSet classes_of(const Lexicon *lexicon, LetterSet letters) {
    unsigned classes = 0;
    for (int class = 0; class < LETTER_CLASSES; class ++)
        classes |= (unsigned)((lexicon->class_letters[bit(class)] & letters) != 0) << class;
    return letters ? (ClassSet)classes : ANY_CLASS;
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

// A run of tiles has changed, so the squares at its ends ask something new of the crossing lanes.
static inline void recheck_ends(Grid *grid, int lane, Run run) {
    const Layout *layout = grid->rules.layout;
    const Tile *tiles = grid->board.tiles[lane];
    int index = lane_index(lane);
    grid->stale |= bit(lane);
    FOR_EACH_BIT (end, run_ends(run, layout->size) & layout->playable[lane]) {
        Run word = run_through(grid->board.occupied[lane], end);
        int points = 0;
        FOR_EACH_BIT (square, run_squares(word) & ~bit(end))
            points += grid->rules.alphabet->points[tiles[square]];
        Checks *checks = checks_to_change(grid, crossing_lane(lane, end));
        checks->hooks |= bit(index);
        checks->cross_points[index] = (int16_t)points;
        checks->allowed[index] = letters_between(grid, tiles + word.first, end - word.first,
                                                 tiles + end + 1, word.end - end - 1);
        assert(cross_check_holds(grid, lane, word, end, checks->allowed[index]));
        checks->classes[index] = classes_of(grid->lexicon, checks->allowed[index]);
    }
}

static void play_and_recheck(Grid *grid, const Move *play) {
    board_play(&grid->board, play);
    recheck_ends(grid, play->lane, board_main_word(&grid->board, play));
    FOR_EACH_BIT (square, play->squares)
        recheck_ends(grid, crossing_lane(play->lane, square),
                     board_cross_word(&grid->board, play->lane, square));
}
