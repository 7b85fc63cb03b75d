#include "search/world.h"

#include <string.h>

Rack random_rack(Random *random, Tile *tiles, int count, int size) {
    assert(size <= count);
    Rack rack = {0};
    while (rack.count < size) {
        int chosen = random_below(random, count--);
        Tile tile = tiles[chosen];
        tiles[chosen] = tiles[count];
        tiles[count] = tile;
        rack_add(&rack, tile);
    }
    return rack;
}

void bag_as_drawn(Tile *copy, const Tile *bag, int size, const Move *move) {
    Rack drawn = {0};
    while (drawn.count < min_int(move->count, size))
        rack_add(&drawn, bag[drawn.count]);
    memcpy(copy, bag, (size_t)size);
    memcpy(copy, drawn.tiles, drawn.count);
}

static bool draws_from_back(const World *world, int player) {
    return player && !world->one_end;
}

static void draw(World *world, int player, int up_to) {
    Rack *rack = &world->racks[player];
    while (rack->count < up_to && world_bag(world) > 0)
        rack_add(rack, draws_from_back(world, player) ? world->bag[--world->back]
                                                      : world->bag[world->front++]);
}

static World world_as_known(const View *view) {
    return (World){
        .racks = {*view_rack(view), *view_other_rack(view)},
        .spread = position_spread(&view->position),
        .scoreless_turns = view->position.scoreless_turns,
    };
}

void world_deal(World *world, const View *view, const TileCounts *unknown, const Rack *kept,
                Random *random) {
    const Position *position = &view->position;
    *world = world_as_known(view);
    TileCounts rest = *unknown;
    counts_remove_rack(&rest, kept);
    for (int slot = 0; slot < kept->count; slot++)
        rack_add(&world->racks[1], kept->tiles[slot]);
    world->back = counts_list(&rest, world->bag);
    random_shuffle(random, world->bag, world->back);
    // A partly known rack fills up after its move, so that the move's slots stay true.
    if (world->racks[0].count == 0)
        draw(world, 0, position->held[position->mover]);
    draw(world, 1, position->held[!position->mover]);
    assert(world->racks[1].count == position->held[!position->mover]);
    assert(world_bag(world) >= position->bag);
}

static void put_back(World *world, int player, Tile tile, Random *random) {
    int end = draws_from_back(world, player) ? world->back++ : --world->front;
    assert(end >= 0 && end < MAX_TILES);
    int place = world->front + random_below(random, world_bag(world));
    world->bag[end] = world->bag[place];
    world->bag[place] = tile;
}

void world_play(World *world, const Move *move, Random *random) {
    int mover = world->mover;
    Rack *rack = &world->racks[mover];
    assert(count_bits(move->slots & rack_slots(rack)) == move->count);
    assert(move->kind != MOVE_EXCHANGE || move->count <= world_bag(world));
    *rack = rack_subset(rack, rack_slots(rack) & ~(SlotSet)move->slots);
    world->leaves[mover] = *rack;
    draw(world, mover, RACK_SIZE);
    for (int i = 0; move->kind == MOVE_EXCHANGE && i < move->count; i++)
        put_back(world, mover, move->tiles[i], random);
    world->spread += mover ? -move->score : move->score;
    world->scoreless_turns = move->kind == MOVE_PLAY ? 0 : world->scoreless_turns + 1;
    world->mover = !mover;
}

int world_final_spread(const World *world, const Alphabet *alphabet) {
    int difference =
        rack_points(&world->racks[1], alphabet) - rack_points(&world->racks[0], alphabet);
    bool went_out = world->racks[0].count == 0 || world->racks[1].count == 0;
    return world->spread + (went_out ? 2 : 1) * difference;
}

Outlook outlook_of(const View *view) {
    const Position *position = &view->position;
    return (Outlook){
        *view_rack(view), *view_other_rack(view),    position_unknown_tiles(&view->rules, position),
        position->bag,    position_spread(position), position->scoreless_turns};
}

Outlook outlook_in(const World *world, const Rack *revealed) {
    const Rack *other = &world->racks[!world->mover];
    Outlook outlook = {world->racks[world->mover], *revealed, .bag = world_bag(world),
                       .spread = world->mover ? -world->spread : world->spread,
                       .scoreless_turns = world->scoreless_turns};
    for (int i = world->front; i < world->back; i++)
        counts_add(&outlook.unknown, world->bag[i], 1);
    for (int slot = 0; slot < other->count; slot++)
        counts_add(&outlook.unknown, other->tiles[slot], 1);
    counts_remove_rack(&outlook.unknown, revealed);
    return outlook;
}
