// The generator's inner loops. They are compiled once for each kind of CPU from the same source,
// in kernel/, and chosen at run time.
#pragma once

#include "base/cpu.h"
#include "movegen/footprint.h"

typedef struct Grid Grid;
typedef struct Hand Hand;
typedef struct RackIndex RackIndex;
typedef struct Generator Generator;
typedef struct Shortlist Shortlist;

typedef struct {
    Cpu cpu;
    void (*play)(Grid *grid, const Move *play);
    void (*grow)(Grid *grid, const Board *board); // to one that has all its tiles, or more
    void (*refresh)(Grid *grid);
    void (*prepare)(const Generator *generator, const Grid *grid, Hand *hand);
    void (*walk)(const Grid *grid, const RackIndex *rack, SlotSet slots, const Footprint *footprint,
                 MoveList *list);
    // Adds to the shortlist the plays that belong on it. The footprint may be NULL.
    void (*search)(Generator *generator, const Grid *grid, const Hand *hand,
                   const Footprint *footprint, Shortlist *shortlist);
} Kernel;

extern const Kernel INSTANCES(kernel);
