#include "movegen/generator.h"

#include "movegen/scratch.h"

const Kernel *kernel_for(Cpu cpu) {
    static const Kernel *const kernels[] = {INSTANCES(&kernel)};
    assert((int)cpu < COUNT_OF(kernels));
    return kernels[cpu];
}

const Kernel *kernel_for_this_cpu(void) {
    return kernel_for(cpu_in_use());
}

static void number_subset(SubsetTable *table, SlotSet slots) {
    int number = table->count++;
    table->slots[number] = (uint8_t)slots;
    int member = 0;
    FOR_EACH_BIT (slot, slots) {
        table->members[member++][number] = (int16_t)(slot + 1);
        table->meeting[bit(slot)] |= bit(number);
    }
}

Generator *generator_new(const Kernel *kernel) {
    Generator *generator = allocate_aligned(1, sizeof *generator);
    memset(generator, 0, offsetof(Generator, prospects));
    generator->kernel = kernel;
    for (SlotSet slots = 1; slots < SLOT_SETS; slots++)
        number_subset(&generator->tables[count_bits(slots) - 1], slots);
    for (int size = 0; size < RACK_SIZE; size++) {
        SubsetSet *meeting = generator->tables[size].meeting;
        for (SlotSet slots = 1; slots < SLOT_SETS; slots++)
            meeting[slots] = meeting[slots & (slots - 1)] | meeting[bit(lowest_bit(slots))];
    }
    return generator;
}

void generator_free(Generator *generator) {
    if (!generator)
        return;
    move_list_free(&generator->scratch);
    free(generator);
}

void hand_prepare(Generator *generator, const Grid *grid, Hand *hand) {
    generator->kernel->prepare(generator, grid, hand);
}

void generate_plays(const Grid *grid, const RackIndex *rack, SlotSet slots,
                    const Footprint *footprint, MoveList *list) {
    grid->kernel->walk(grid, rack, slots, footprint, list);
}

static void add_exchanges_and_pass(const Hand *hand, MoveList *list) {
    for (SlotSet slots = 0; slots <= rack_slots(&hand->rack); slots++) {
        if (count_bits(slots) <= hand->exchange_limit &&
            slots == rack_lowest_slots(&hand->rack, slots)) {
            Move move = hand_exchange(hand, slots);
            move_list_add(list, &move);
        }
    }
}

void generate_all(const Grid *grid, const Hand *hand, MoveList *list) {
    RackIndex index;
    rack_index_init(&index, &hand->rack);
    list->count = 0;
    generate_plays(grid, &index, rack_slots(&hand->rack), NULL, list);
    for (Move *play = list->moves; play < list->moves + list->count; play++)
        play->equity = play->score * EQUITY_PER_POINT + hand->bonus[play->slots];
    add_exchanges_and_pass(hand, list);
}

static bool can_bound(const Grid *grid, const Hand *hand) {
    return grid->scores_fit && !(hand->blanks >> MAX_BOUNDED_BLANKS);
}

static void search(Generator *generator, Grid *grid, const Hand *hand, const Footprint *footprint,
                   Shortlist *shortlist) {
    grid_refresh(grid);
    generator->kernel->search(generator, grid, hand, footprint, shortlist);
}

void generate_top(Generator *generator, Grid *grid, const Hand *hand, int count, MoveList *list) {
    enum { LONGEST_SHORTLIST = 128 };
    assert(count > 0);
    if (count > LONGEST_SHORTLIST || !can_bound(grid, hand)) {
        generate_all(grid, hand, list);
        move_list_keep_best(list, count);
        return;
    }
    list->count = 0;
    add_exchanges_and_pass(hand, list);
    move_list_keep_best(list, count);
    while (list->capacity < count)
        move_list_grow(list);
    Shortlist shortlist = {list->moves, list->count, count};
    search(generator, grid, hand, NULL, &shortlist);
    list->count = shortlist.count;
}

static Move improve_on(Generator *generator, Grid *grid, const Hand *hand, Move best,
                       const Footprint *footprint) {
    if (!can_bound(grid, hand)) {
        generate_top(generator, grid, hand, 1, &generator->scratch);
        return generator->scratch.moves[0];
    }
    search(generator, grid, hand, footprint, &(Shortlist){&best, 1, 1});
    return best;
}

Move generate_best(Generator *generator, Grid *grid, const Hand *hand) {
    return improve_on(generator, grid, hand, hand->best_other, NULL);
}

Move generate_best_after(Generator *generator, Grid *grid, const Hand *hand, const Move *earlier,
                         const Footprint *footprint) {
    if (footprint_touches(footprint, earlier))
        return generate_best(generator, grid, hand);
    return improve_on(generator, grid, hand, *earlier, footprint);
}

Move generate_best_again(Generator *generator, Grid *grid, const Hand *hand, Precedent *precedent) {
    if (precedent->board.tile_count > 0 && grid->board.tile_count > 0) {
        Footprint changes =
            footprint_between(&precedent->board, &grid->board, grid->rules.layout->size);
        precedent->best = generate_best_after(generator, grid, hand, &precedent->best, &changes);
    } else {
        precedent->best = generate_best(generator, grid, hand);
    }
    precedent->board = grid->board;
    return precedent->best;
}
