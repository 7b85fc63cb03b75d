#include "match/store/game_set.h"

enum { GAMES_PER_BLOCK = 64 };

typedef struct {
    int64_t index; // the key, so it comes first
    uint64_t members;
} Block;

struct GameSet {
    GHashTable *blocks;
};

GameSet *game_set_new(void) {
    GameSet *set = g_new(GameSet, 1);
    set->blocks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return set;
}

void game_set_free(GameSet *set) {
    g_hash_table_unref(set->blocks);
    g_free(set);
}

static Block *block_of(const GameSet *set, int64_t number) {
    return g_hash_table_lookup(set->blocks, &(int64_t){number / GAMES_PER_BLOCK});
}

static uint64_t bit_of(int64_t number) {
    return UINT64_C(1) << (number % GAMES_PER_BLOCK);
}

bool game_set_add(GameSet *set, int64_t number) {
    Block *block = block_of(set, number);
    if (!block) {
        block = g_new(Block, 1);
        *block = (Block){.index = number / GAMES_PER_BLOCK};
        g_hash_table_add(set->blocks, block);
    }
    bool is_new = !(block->members & bit_of(number));
    block->members |= bit_of(number);
    return is_new;
}

bool game_set_has(const GameSet *set, int64_t number) {
    const Block *block = block_of(set, number);
    return block && (block->members & bit_of(number));
}
