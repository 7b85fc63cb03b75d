#include "rules/rack.h"

bool rack_remove(Rack *rack, Tile tile) {
    assert(tile < MAX_KINDS);
    uint64_t word = rack_word(rack);
    uint64_t before = rack_bytes_before(rack, tile);
    if (before == rack_bytes_before(rack, tile + 1))
        return false;
    *rack = rack_of_word((word & before) | (word >> CHAR_BIT & ~before), rack->count - 1);
    return true;
}

Rack rack_without(const Rack *rack, const Rack *taken) {
    Rack rest = *rack;
    for (int slot = 0; slot < taken->count && rest.count > 0; slot++)
        rack_remove(&rest, taken->tiles[slot]);
    return rest;
}

Rack rack_union(const Rack *a, const Rack *b) {
    Rack both = *a;
    Rack missing = rack_without(b, a);
    for (int slot = 0; slot < missing.count && both.count < RACK_SIZE; slot++)
        rack_add(&both, missing.tiles[slot]);
    return both;
}

Rack rack_subset(const Rack *rack, SlotSet slots) {
    uint64_t word = 0;
    int count = 0;
    FOR_EACH_BIT (slot, slots)
        word |= (uint64_t)rack->tiles[slot] << CHAR_BIT * count++;
    return rack_of_word(word, count);
}

bool rack_contains(const Rack *rack, const Rack *part) {
    return rack_without(part, rack).count == 0;
}

bool rack_equal(const Rack *a, const Rack *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

int rack_count_of(const Rack *rack, Tile tile) {
    int count = 0;
    for (int slot = 0; slot < rack->count; slot++)
        count += rack->tiles[slot] == tile;
    return count;
}

int rack_points(const Rack *rack, const Alphabet *alphabet) {
    int points = 0;
    for (int slot = 0; slot < rack->count; slot++)
        points += alphabet->points[rack->tiles[slot]];
    return points;
}

TileCounts counts_of_alphabet(const Alphabet *alphabet) {
    TileCounts counts;
    for (int tile = 0; tile < MAX_KINDS; tile++)
        counts.counts[tile] = (int16_t)alphabet->counts[tile];
    counts.total = alphabet->total;
    return counts;
}

void counts_remove_rack(TileCounts *counts, const Rack *rack) {
    for (int slot = 0; slot < rack->count; slot++)
        counts_add(counts, rack->tiles[slot], -1);
}

int counts_list(const TileCounts *counts, Tile *tiles) {
    int listed = 0;
    for (int tile = 0; tile < MAX_KINDS; tile++)
        for (int copy = 0; copy < counts->counts[tile]; copy++)
            tiles[listed++] = (Tile)tile;
    return listed;
}
