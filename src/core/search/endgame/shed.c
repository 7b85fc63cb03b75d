#include "search/endgame/shed.h"

#include "search/endgame/places.h"

// The tile will be played, if at all, with tiles not drawn yet. The commonest unseen stands in.
static Tile likely_companion(const View *view) {
    TileCounts unseen = view_unseen(view);
    int commonest = 1;
    for (int letter = 2; letter < view->rules.alphabet->kinds; letter++)
        if (unseen.counts[letter] > unseen.counts[commonest])
            commonest = letter;
    return (Tile)commonest;
}

static Equity charge_for(const SearchParams *params, int points, int places, int bag) {
    double caught_anyway = params->shed_point_charge * max_int(0, points - 2);
    double scarcity = params->shed_half_places / (params->shed_half_places + places);
    double stuck =
        params->shed_stuck_charge * (points + params->shed_stuck_points) * scarcity * scarcity;
    double urgency = 1 - params->shed_early_discount * bag / params->shed_bag;
    return (Equity)(EQUITY_PER_POINT * urgency * (caught_anyway + stuck));
}

ShedCharges shed_assess(const SearchContext *search, MoveList *scratch) {
    const View *view = search->view;
    const Rack *rack = view_rack(view);
    Tile companion = likely_companion(view);
    ShedCharges shed = {0};
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        if (tile == BLANK)
            continue;
        Rack trial = {{companion}, 1};
        rack_add(&trial, tile);
        RackIndex index;
        rack_index_init(&index, &trial);
        scratch->count = 0;
        generate_plays(search->grid, &index, rack_slots(&trial), NULL, scratch);
        shed.places[slot] = places_of(scratch, tile).count;
        shed.charges[slot] = charge_for(search->params, view->rules.alphabet->points[tile],
                                        shed.places[slot], view->position.bag);
    }
    return shed;
}

void shed_charge(const ShedCharges *shed, Hand *hand) {
    SlotSet all = rack_slots(&hand->rack);
    for (SlotSet used = 0; used <= all; used++)
        FOR_EACH_BIT (slot, all & ~used)
            hand->bonus[used] -= shed->charges[slot];
}

void shed_explain(const ShedCharges *shed, const View *view, const Move *chosen,
                  const Reporter *reporter) {
    enum { WORTH_A_WORD = 2 * EQUITY_PER_POINT };
    const Rack *rack = view_rack(view);
    int worst = 0;
    for (int slot = 1; slot < rack->count; slot++)
        if (shed->charges[slot] > shed->charges[worst])
            worst = slot;
    if (shed->charges[worst] < WORTH_A_WORD)
        return;
    Rack used = move_tiles(chosen);
    Note note = {0};
    note_add(&note, "my %s has ", view->rules.alphabet->labels[rack->tiles[worst]]);
    note_add_count(&note, shed->places[worst], "place");
    note_add(&note, " with %d in the bag: %s it", view->position.bag,
             rack_count_of(&used, rack->tiles[worst]) ? "shedding" : "keeping");
    note_send(&note, reporter);
}
