#include "search/endgame/shed.h"

#include "search/endgame/places.h"
#include "search/note.h"

// The tile will be played, if at all, with tiles not drawn yet. The commonest unseen stands in.
static Tile likely_companion(const View *view) {
    TileCounts unseen = view_unseen(view);
    int commonest = 1;
    for (int letter = 2; letter < view->rules.alphabet->kinds; letter++)
        if (unseen.counts[letter] > unseen.counts[commonest])
            commonest = letter;
    return (Tile)commonest;
}

// The constants are about the largest that cost no spread in paired games.
static Equity charge_for(int points, int places, int bag) {
    double caught_anyway = 0.6 * max_int(0, points - 2);
    double scarcity = 2.0 / (2 + places);
    double stuck = 2 * (points + 4) * scarcity * scarcity;
    double urgency = 1 - 0.8 * bag / SHED_BAG;
    return (Equity)(EQUITY_PER_POINT * urgency * (caught_anyway + stuck));
}

Awkwardness shed_assess(const Grid *grid, const View *view, MoveList *scratch) {
    const Rack *rack = view_rack(view);
    Tile companion = likely_companion(view);
    Awkwardness awkwardness = {0};
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        if (tile == BLANK)
            continue;
        Rack trial = {{companion}, 1};
        rack_add(&trial, tile);
        RackIndex index;
        rack_index_init(&index, &trial);
        scratch->count = 0;
        generate_plays(grid, &index, rack_slots(&trial), NULL, scratch);
        awkwardness.places[slot] = places_of(scratch, tile).count;
        awkwardness.charges[slot] = charge_for(view->rules.alphabet->points[tile],
                                               awkwardness.places[slot], view->position.bag);
    }
    return awkwardness;
}

void shed_charge(const Awkwardness *awkwardness, Hand *hand) {
    SlotSet all = rack_slots(&hand->rack);
    for (SlotSet used = 0; used <= all; used++)
        FOR_EACH_BIT (slot, all & ~used)
            hand->bonus[used] -= awkwardness->charges[slot];
}

void shed_explain(const Awkwardness *awkwardness, const View *view, const Move *chosen,
                  const Reporter *reporter) {
    enum { WORTH_A_WORD = 2 * EQUITY_PER_POINT };
    const Rack *rack = view_rack(view);
    int worst = 0;
    for (int slot = 1; slot < rack->count; slot++)
        if (awkwardness->charges[slot] > awkwardness->charges[worst])
            worst = slot;
    if (awkwardness->charges[worst] < WORTH_A_WORD)
        return;
    Rack used = move_tiles(chosen);
    Note note = {0};
    note_add(&note, "my %s has ", view->rules.alphabet->labels[rack->tiles[worst]]);
    note_add_count(&note, awkwardness->places[worst], "place");
    note_add(&note, " with %d in the bag: %s it", view->position.bag,
             rack_count_of(&used, rack->tiles[worst]) ? "shedding" : "keeping");
    note_send(&note, reporter);
}
