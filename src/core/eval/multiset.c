#include "eval/multiset.h"

static uint32_t choose(int n, int k) {
    uint64_t ways = 1;
    for (int i = 0; i < k; i++)
        ways = ways * (uint64_t)max_int(0, n - i) / (uint64_t)(i + 1);
    return (uint32_t)ways;
}

void multiset_index_init(MultisetIndex *index, int kinds) {
    *index = (MultisetIndex){0};
    for (int size = 0; size <= RACK_SIZE; size++)
        index->ends[size] = choose(kinds + size, size);
    for (int slot = 0; slot < RACK_SIZE; slot++) {
        uint32_t of_this_size = choose(kinds + slot - 1, slot);
        for (int tile = 0; tile < kinds; tile++)
            index->terms[slot][tile] = of_this_size + choose(tile + slot, slot + 1);
    }
}

typedef struct {
    const TileCounts *supply;
    int size;
    int kinds;
    MultisetVisitor *visit;
    void *context;
} Enumeration;

static void extend(const Enumeration *enumeration, Rack tiles, int first, double ways) {
    if (tiles.count == enumeration->size) {
        enumeration->visit(enumeration->context, &tiles, ways);
        return;
    }
    for (int tile = first; tile < enumeration->kinds; tile++) {
        int supply = enumeration->supply->counts[tile];
        Rack longer = tiles;
        double longer_ways = ways;
        for (int copies = 1; copies <= supply && longer.count < enumeration->size; copies++) {
            longer.tiles[longer.count++] = (Tile)tile;
            longer_ways = longer_ways * (supply - copies + 1) / copies;
            extend(enumeration, longer, tile + 1, longer_ways);
        }
    }
}

void multiset_each(const TileCounts *supply, int size, MultisetVisitor *visit, void *context) {
    Enumeration enumeration = {supply, size, MAX_KINDS, visit, context};
    while (enumeration.kinds > 0 && supply->counts[enumeration.kinds - 1] == 0)
        enumeration.kinds--;
    extend(&enumeration, (Rack){0}, 0, 1);
}
