// Racks against an oracle that only counts tiles.
#include "support/support.h"

enum { TRIALS = 20000 };

static void assert_holds(const Rack *rack, const TileCounts *counts) {
    Rack expected = {0};
    expected.count = (uint8_t)counts_list(counts, expected.tiles);
    if (memcmp(rack, &expected, sizeof expected) != 0)
        ck_abort_msg("a rack of %d differs from the %d tiles counted", rack->count, expected.count);
}

// Few kinds, so that they repeat, with the lowest and the highest among them.
static Tile random_tile(Random *random) {
    const Tile kinds[] = {BLANK, 1, 2, 26, MAX_KINDS - 2, MAX_KINDS - 1};
    return kinds[random_below(random, COUNT_OF(kinds))];
}

static Rack random_rack(Random *random, TileCounts *counts) {
    Rack rack = {0};
    *counts = (TileCounts){0};
    for (int left = random_below(random, RACK_SIZE + 1); left > 0; left--) {
        Tile tile = random_tile(random);
        rack_add(&rack, tile);
        counts_add(counts, tile, 1);
    }
    return rack;
}

START_TEST(adding_and_removing_keep_a_rack_sorted_and_its_rest_zero) {
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        TileCounts counts;
        Rack rack = random_rack(&random, &counts);
        assert_holds(&rack, &counts);
        Tile tile = random_tile(&random);
        bool is_held = counts.counts[tile] > 0;
        ck_assert_int_eq(rack_remove(&rack, tile), is_held);
        counts_add(&counts, tile, -is_held);
        assert_holds(&rack, &counts);
    }
}
END_TEST

START_TEST(taking_away_passes_over_tiles_that_are_not_there) {
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        TileCounts counts;
        TileCounts taken_counts;
        Rack rack = random_rack(&random, &counts);
        Rack taken = random_rack(&random, &taken_counts);
        counts_remove_rack(&counts, &taken);
        Rack rest = rack_without(&rack, &taken);
        assert_holds(&rest, &counts);
        Move exchange = move_exchange(&taken);
        rest = move_leave(&exchange, &rack);
        assert_holds(&rest, &counts);
    }
}
END_TEST

START_TEST(a_subset_has_the_tiles_of_its_slots) {
    Random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        TileCounts counts;
        Rack rack = random_rack(&random, &counts);
        SlotSet slots = (SlotSet)random_next(&random) & rack_slots(&rack);
        FOR_EACH_BIT (slot, rack_slots(&rack) & ~slots)
            counts_add(&counts, rack.tiles[slot], -1);
        Rack subset = rack_subset(&rack, slots);
        assert_holds(&subset, &counts);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, adding_and_removing_keep_a_rack_sorted_and_its_rest_zero);
    tcase_add_test(tests, taking_away_passes_over_tiles_that_are_not_there);
    tcase_add_test(tests, a_subset_has_the_tiles_of_its_slots);
}
