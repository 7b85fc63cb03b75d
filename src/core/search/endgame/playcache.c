#include "search/endgame/playcache.h"

#include "base/random.h"

enum {
    CACHED_STRETCHES = 1 << 16,
    CACHED_PLAYS = 1 << 17,
    FEWEST_CACHED_TILES = 3, // fewer, with no blank, are as quick to generate as to look up
};

typedef struct {
    uint64_t key;
    uint64_t first : 44; // counting all the plays ever stored
    uint64_t count : 20;
} Stretch;

// The plays are a ring, so the oldest are lost first.
struct PlayCache {
    uint64_t stored;
    Stretch stretches[CACHED_STRETCHES];
    Move plays[CACHED_PLAYS];
};

PlayCache *play_cache_new(void) {
    return allocate(1, sizeof(PlayCache));
}

void play_cache_empty(PlayCache *cache) {
    cache->stored += CACHED_PLAYS + 1;
}

// The same tiles lie in other slots of other racks, so a stored play names them as if they were
// the whole rack.
typedef struct {
    uint64_t key;
    LetterSet letters;
    uint8_t to_stored[SLOT_SETS];
    uint8_t from_stored[SLOT_SETS];
} Tiles;

static void describe_tiles(Tiles *tiles, const Rack *rack, const RackIndex *index, SlotSet slots) {
    tiles->key = 1;
    FOR_EACH_BIT (slot, slots)
        tiles->key = tiles->key << 8 | rack->tiles[slot];
    tiles->key = scramble(tiles->key);
    tiles->letters = index->slots_of[BLANK] & slots ? ALL_LETTERS : index->letters[slots];
    uint8_t number = 1;
    for (SlotSet subset = next_subset(0, slots); subset; subset = next_subset(subset, slots)) {
        tiles->from_stored[number] = (uint8_t)subset;
        tiles->to_stored[subset] = number++;
    }
}

static uint64_t key_of(const Grid *grid, const Tiles *tiles, int lane, SquareSet stretch,
                       SquareSet anchors) {
    const Checks *checks = grid->checks[lane];
    uint64_t key = tiles->key + scramble((uint64_t)lane << 48 | (uint64_t)stretch << 24 | anchors);
    FOR_EACH_BIT (square, stretch & grid->board.occupied[lane])
        key += scramble((uint64_t)(square << 8 | grid->board.tiles[lane][square]) << 32);
    FOR_EACH_BIT (square, stretch & checks->hooks & ~grid->board.occupied[lane])
        key += hash_combine(checks->allowed[square] & tiles->letters,
                            (uint64_t)checks->cross_points[square] << 8 | (uint64_t)square);
    return key;
}

static bool load(const PlayCache *cache, uint64_t key, const Tiles *tiles, MoveList *list) {
    Stretch stretch = cache->stretches[key % CACHED_STRETCHES];
    if (stretch.key != key || cache->stored - stretch.first > CACHED_PLAYS)
        return false;
    move_list_reserve(list, list->count + (int)stretch.count);
    Move *play = list->moves + list->count;
    list->count += (int)stretch.count;
    for (uint64_t number = stretch.first; play < list->moves + list->count; play++) {
        *play = cache->plays[number++ % CACHED_PLAYS];
        play->slots = tiles->from_stored[play->slots];
    }
    return true;
}

static void store(PlayCache *cache, uint64_t key, const Tiles *tiles, const MoveList *list,
                  int first) {
    if (list->count - first > CACHED_PLAYS)
        return;
    cache->stretches[key % CACHED_STRETCHES] =
        (Stretch){key, cache->stored, (unsigned)(list->count - first)};
    for (int i = first; i < list->count; i++) {
        Move *play = &cache->plays[cache->stored++ % CACHED_PLAYS];
        *play = list->moves[i];
        play->slots = tiles->to_stored[play->slots];
    }
}

// The squares that a word could run through.
static SquareSet passable_squares(const Grid *grid, int lane, LetterSet letters) {
    const Checks *checks = grid->checks[lane];
    SquareSet passable = grid->rules.layout->playable[lane];
    FOR_EACH_BIT (square, checks->hooks & ~grid->board.occupied[lane])
        passable &= ~((SquareSet)((checks->allowed[square] & letters) == 0) << square);
    return passable | grid->board.occupied[lane];
}

void recall_plays(PlayCache *cache, const Grid *grid, const Rack *rack, const RackIndex *index,
                  SlotSet slots, const Footprint *footprint, MoveList *list) {
    if (!cache || (count_bits(slots) < FEWEST_CACHED_TILES && !(index->slots_of[BLANK] & slots))) {
        generate_plays(grid, index, slots, footprint, list);
        return;
    }
    Tiles tiles;
    describe_tiles(&tiles, rack, index, slots);
    Footprint missing = {0};
    FOR_EACH_BIT (lane, footprint ? footprint->lanes : layout_lanes(grid->rules.layout)) {
        SquareSet anchors = grid_anchors(grid, lane) & (footprint ? footprint->squares[lane] : ~0U);
        SquareSet passable = anchors ? passable_squares(grid, lane, tiles.letters) : 0;
        for (anchors &= passable; anchors;) {
            SquareSet stretch = run_squares(run_through(passable, lowest_bit(anchors)));
            uint64_t key = key_of(grid, &tiles, lane, stretch, anchors & stretch);
            if (!load(cache, key, &tiles, list)) {
                int first = list->count;
                missing.lanes = bit(lane);
                missing.squares[lane] = anchors & stretch;
                generate_plays(grid, index, slots, &missing, list);
                store(cache, key, &tiles, list, first);
            }
            anchors &= ~stretch;
        }
    }
}
