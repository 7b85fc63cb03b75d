#include "movegen/grid.h"

#include <stddef.h>

Grid *grids_new(const Kernel *kernel, int count) {
    Grid *grids = allocate_aligned((size_t)count, sizeof *grids);
    for (Grid *grid = grids; grid < grids + count; grid++) {
        memset(grid, 0, offsetof(Grid, own_checks));
        grid->kernel = kernel;
    }
    return grids;
}

// The points of the set's dearest few tiles.
static int dearest_tiles(const Alphabet *alphabet, int room) {
    int dearest = 0;
    for (int tile = 0; tile < alphabet->kinds; tile++)
        dearest = max_int(dearest, alphabet->points[tile]);
    int total = 0;
    for (int points = dearest; points > 0; points--) {
        for (int tile = 0; tile < alphabet->kinds; tile++) {
            int taken =
                alphabet->points[tile] == points ? min_int(room, alphabet->counts[tile]) : 0;
            total += taken * points;
            room -= taken;
        }
    }
    return total;
}

// A bound may put a whole rack on the lane's best letter premium.
static bool scores_fit_in_numbers(const Rules *rules) {
    enum { LARGEST_PREMIUM = 4, LARGEST_LEAVE = 256 };
    const Layout *layout = rules->layout;
    int rack = dearest_tiles(rules->alphabet, RACK_SIZE);
    int word = dearest_tiles(rules->alphabet, layout->size);
    int beside_main_word = LARGEST_PREMIUM * (RACK_SIZE * word + LARGEST_PREMIUM * rack) +
                           rules->bingo_bonus + LARGEST_LEAVE + 2 * rack;
    FOR_EACH_BIT (lane, layout_lanes(layout)) {
        int letter_premium = 1;
        int64_t premium = 1;
        FOR_EACH_BIT (square, layout->playable[lane]) {
            letter_premium = max_int(letter_premium, layout->letter_premiums[lane][square]);
            premium *= layout->word_premiums[lane][square];
        }
        if ((word + (letter_premium - 1) * rack) * premium + beside_main_word > INT16_MAX)
            return false;
    }
    return true;
}

static void clear(Grid *grid) {
    const Layout *layout = grid->rules.layout;
    grid->board = (Board){0};
    grid->letters = alphabet_letters(grid->rules.alphabet);
    grid->stale = layout_lanes(layout);
    grid->anchored = 0;
    FOR_EACH_BIT (lane, grid->stale) {
        Checks *checks = &grid->own_checks[lane];
        *checks = (Checks){0};
        FOR_EACH_BIT (square, layout->playable[lane])
            checks->allowed[square] = ALL_LETTERS;
        grid->checks[lane] = checks;
    }
}

void grid_load(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board) {
    grid->rules = *rules;
    grid->lexicon = lexicon;
    grid->scores_fit = scores_fit_in_numbers(rules);
    clear(grid);
    grid->kernel->grow(grid, board);
}

static bool board_grew(const Board *before, const Board *after) {
    const Tile *old = (const Tile *)before->tiles; // the rows come first
    const Tile *now = (const Tile *)after->tiles;
    uint8_t differs = 0;
    for (int i = 0; i < MAX_SIZE * MAX_SIZE; i++)
        differs |= (old[i] != EMPTY) & (old[i] != now[i]);
    return !differs;
}

void grid_catch_up(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board) {
    if (grid->lexicon != lexicon || grid->rules.alphabet != rules->alphabet ||
        grid->rules.layout != rules->layout || grid->rules.bingo_bonus != rules->bingo_bonus) {
        grid_load(grid, rules, lexicon, board);
        return;
    }
    grid->rules = *rules;
    if (!board_grew(&grid->board, board))
        clear(grid);
    grid->kernel->grow(grid, board);
}

void grid_branch(Grid *child, const Grid *parent) {
    assert(child != parent);
    memcpy(child, parent, offsetof(Grid, own_checks));
}

void grid_prefetch(const Grid *grid) {
    prefetch_bytes(grid, offsetof(Grid, own_checks));
}

void grid_play(Grid *grid, const Move *move) {
    if (move->kind == MOVE_PLAY)
        grid->kernel->play(grid, move);
}

void grid_refresh(Grid *grid) {
    if (grid->stale && grid->scores_fit)
        grid->kernel->refresh(grid);
}
