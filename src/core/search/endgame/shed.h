// Shedding: as the bag runs out, charging a leave for each tile that it may be caught with, so
// that awkward tiles are played or exchanged before they stick.
#pragma once

#include "movegen/generator.h"
#include "rules/view.h"
#include "search/reporter.h"

enum { SHED_BAG = 14 }; // it applies from this many tiles in the bag down

typedef struct {
    int places[RACK_SIZE]; // by slot
    Equity charges[RACK_SIZE];
} Awkwardness;

// `scratch` is overwritten.
Awkwardness shed_assess(const Grid *grid, const View *view, MoveList *scratch);

// Takes the charges off a hand's bonuses.
void shed_charge(const Awkwardness *awkwardness, Hand *hand);

// Says what became of the most awkward tile, if there is one.
void shed_explain(const Awkwardness *awkwardness, const View *view, const Move *chosen,
                  const Reporter *reporter);
