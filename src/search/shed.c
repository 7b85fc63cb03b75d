#include "search/shed.h"

#include "search/note.h"
#include "search/places.h"
#include <stdio.h>

// The tile will be played, if at all, with tiles not drawn yet; the commonest unseen stand in.
static Rack likely_company(const View *view) {
    enum { COMPANIONS = 2 };
    TileCounts unseen = view_unseen(view);
    Rack company = {0};
    while (company.count < COMPANIONS) {
        Tile commonest = 1;
        for (int letter = 1; letter < view->rules.alphabet->kinds; letter++)
            if (unseen.counts[letter] > unseen.counts[commonest])
                commonest = (Tile)letter;
        rack_add(&company, commonest);
        unseen.counts[commonest] = 0;
    }
    return company;
}

static Equity charge_for(int points, int places, int bag) {
    static double A = -1, B, C, D;
    if (A < 0) {
        const char *e = getenv("SHED");
        sscanf(e ? e : "0.3 1.5 3 0.5", "%lf %lf %lf %lf", &A, &B, &C, &D);
    }
    double urgency = 1 - D * bag / SHED_BAG;
    return (Equity)(EQUITY_PER_POINT * urgency *
                    (A * max_int(0, points - 2) +
                     B * (points + 4) * C * C / ((C + places) * (C + places))));
}

Awkwardness shed_assess(const Grid *grid, const View *view, MoveList *scratch) {
    const Rack *rack = view_rack(view);
    Rack company = likely_company(view);
    Awkwardness awkwardness = {0};
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        if (tile == BLANK)
            continue;
        Rack trial = company;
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
