#include "search/preendgame/draws.h"

#include <string.h>

#include "base/memory.h"
#include "eval/multiset.h"

enum { SAMPLED_SPLITS = 400 };

typedef struct {
    const Outlook *outlook;
    SplitList list;
} Splitting;

static void add_split(void *context, const Rack *bag, double ways) {
    Splitting *splitting = context;
    SplitList *list = &splitting->list;
    Split split = {*bag, splitting->outlook->revealed, (int)ways};
    TileCounts rest = splitting->outlook->unknown;
    counts_remove_rack(&rest, bag);
    Tile tiles[MAX_TILES];
    for (int i = counts_list(&rest, tiles) - 1; i >= 0; i--)
        rack_add(&split.other_rack, tiles[i]);
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + RACK_SIZE + 1;
        list->splits = reallocate(list->splits, (size_t)list->capacity, sizeof split);
    }
    list->splits[list->count++] = split;
    list->weight += split.weight;
}

SplitList splits_of(const Outlook *outlook, uint64_t seed) {
    Splitting splitting = {.outlook = outlook};
    Random random = random_stream(seed, 0);
    Tile tiles[MAX_TILES];
    int total = counts_list(&outlook->unknown, tiles);
    if (outlook->bag <= MAX_ENUMERATED_BAG)
        multiset_each(&outlook->unknown, outlook->bag, add_split, &splitting);
    while (outlook->bag > MAX_ENUMERATED_BAG && splitting.list.count < SAMPLED_SPLITS) {
        Rack bag = random_rack(&random, tiles, total, outlook->bag);
        add_split(&splitting, &bag, 1);
    }
    Split *splits = splitting.list.splits;
    for (int i = 1; i < splitting.list.count; i++) {
        Split *other = &splits[random_below(&random, i + 1)];
        Split moved = *other;
        *other = splits[i];
        splits[i] = moved;
    }
    return splitting.list;
}

// From those of the tiles that were not kept.
static double ways_to_draw(const Rack *bag, TileCounts tiles, const Rack *kept) {
    counts_remove_rack(&tiles, kept);
    double ways = 1;
    for (int slot = 0, copies = 0; slot < bag->count; slot++) {
        Tile tile = bag->tiles[slot];
        copies = slot > 0 && tile == bag->tiles[slot - 1] ? copies + 1 : 1;
        ways *= (double)max_int(0, tiles.counts[tile]--) / copies;
    }
    return ways;
}

void splits_infer(SplitList *list, const Outlook *outlook, const Inference *inference) {
    enum { SCALE = 10000 };
    assert(outlook->bag <= MAX_ENUMERATED_BAG);
    double *chances = allocate((size_t)list->count, sizeof *chances);
    double total = 0;
    for (const InferLine *line = inference->lines; line < inference->lines + inference->count;
         line++) {
        Rack kept = rack_without(&line->leave, &inference->known);
        for (int i = 0; i < list->count; i++) {
            double chance =
                line->probability * ways_to_draw(&list->splits[i].bag, outlook->unknown, &kept);
            chances[i] += chance;
            total += chance;
        }
    }
    list->is_inferred = true;
    list->weight = 0;
    for (int i = 0; i < list->count; i++)
        list->weight += list->splits[i].weight = 1 + (int)(SCALE * chances[i] / total);
    free(chances);
}

static Draw draw_in_order(const Tile *bag, int size, const Move *move) {
    Draw draw = {.weight = 1};
    bag_as_drawn(draw.bag, bag, size, move);
    return draw;
}

static int find_draw(const Draw *draws, int count, const Draw *draw) {
    int place = 0;
    while (place < count && memcmp(draws[place].bag, draw->bag, sizeof draw->bag) != 0)
        place++;
    return place;
}

// Order n of the tiles, counting as in the factorial number system.
static Rack in_order(Rack tiles, int number) {
    Rack ordered = {.count = tiles.count};
    for (int place = 0; tiles.count > 0; place++) {
        int later_orders = orders_of_bag(tiles.count - 1);
        ordered.tiles[place] = tiles.tiles[number / later_orders];
        rack_remove(&tiles, ordered.tiles[place]);
        number %= later_orders;
    }
    return ordered;
}

int draws_of(const Split *split, const Move *move, Draw draws[MAX_DRAWS]) {
    Rack bag = split->bag;
    if (bag.count > MAX_ENUMERATED_BAG || move->count >= bag.count) {
        Random random = {hash_bytes(0, &bag, sizeof bag)};
        random_shuffle(&random, bag.tiles, bag.count);
        draws[0] = draw_in_order(bag.tiles, bag.count, move);
        draws[0].weight = orders_of_bag(bag.count);
        return 1;
    }
    int count = 0;
    for (int number = 0; number < orders_of_bag(bag.count); number++) {
        Rack ordered = in_order(bag, number);
        Draw draw = draw_in_order(ordered.tiles, bag.count, move);
        int place = find_draw(draws, count, &draw);
        if (place < count)
            draws[place].weight++;
        else
            draws[count++] = draw;
    }
    return count;
}

int draw_number(const World *world, const Move *move, const Draw *draws, int count) {
    Draw draw = draw_in_order(world->bag + world->front, world_bag(world), move);
    return find_draw(draws, count, &draw);
}

Split split_in(const World *world) {
    Split split = {.other_rack = world->racks[1], .weight = 1};
    for (int i = world->front; i < world->back; i++)
        rack_add(&split.bag, world->bag[i]);
    return split;
}

World world_after(const Outlook *outlook, const Split *split, const Draw *draw, const Move *move) {
    World world = {.racks = {outlook->rack, split->other_rack},
                   .spread = outlook->spread,
                   .scoreless_turns = outlook->scoreless_turns,
                   .back = outlook->bag,
                   .one_end = true};
    memcpy(world.bag, draw->bag, (size_t)outlook->bag);
    Random random = {hash_bytes(0, draw->bag, sizeof draw->bag)};
    world_play(&world, move, &random);
    return world;
}
