// Shedding: as the bag runs out, charging a leave for each tile that it may be caught with, so
// that awkward tiles are played or exchanged before they stick.
#pragma once

#include "search/context.h"

typedef struct {
    int places[RACK_SIZE]; // by slot
    Equity charges[RACK_SIZE];
} ShedCharges;

// `scratch` is overwritten.
ShedCharges shed_assess(const SearchContext *search, MoveList *scratch);

// Takes the charges off a hand's bonuses.
void shed_charge(const ShedCharges *shed, Hand *hand);

// Says what became of the most awkward tile, if there is one.
void shed_explain(const ShedCharges *shed, const View *view, const Move *chosen,
                  const Reporter *reporter);
