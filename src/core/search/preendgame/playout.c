#include "search/preendgame/playout.h"

#include "search/scoreless.h"

enum {
    MOST_CACHED_MOVES = 1 << 20,
    // What these cost, in the time of a position searched.
    STATIC_MOVE_NODES = 3,
    SET_UP_NODES = 8,
};

static void empty_cache(Playout *playout) {
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < CACHED_RACKS; i++) {
            move_list_free(&playout->cache[side][i].plays);
            playout->cache[side][i] = (CachedPlays){0};
        }
    }
    playout->cached_moves = 0;
}

void playout_free(Playout *playout) {
    empty_cache(playout);
    for (int bag = 0; bag <= MAX_PEG_BAG; bag++)
        free(playout->grids[bag]);
}

Scene scene_after(Playout *playout, const Scene *scene, const Move *move, int bag) {
    Scene after = {scene->grid, scene->hash, .before = scene};
    if (move->kind != MOVE_PLAY)
        return after;
    if (!playout->grids[bag])
        playout->grids[bag] = grid_new(scene->grid->kernel);
    after.grid = playout->grids[bag];
    after.hash ^= hash_placement(move);
    footprint_add(&after.footprint, &scene->grid->board, scene->grid->rules.layout->size, move);
    grid_branch(after.grid, scene->grid);
    grid_play(after.grid, move);
    return after;
}

static const MoveList *plays_of(Playout *playout, int side, const Scene *scene, const Rack *rack) {
    uint64_t key = hash_bytes(scene->hash, rack, sizeof *rack);
    CachedPlays *cached = &playout->cache[side][key % CACHED_RACKS];
    if (cached->key != key) {
        RackIndex index;
        rack_index_init(&index, rack);
        playout->cached_moves -= cached->plays.capacity;
        cached->key = key;
        cached->plays.count = 0;
        generate_plays(scene->grid, &index, rack_slots(rack), NULL, &cached->plays);
        playout->cached_moves += cached->plays.capacity;
    }
    return &cached->plays;
}

// The same racks come up after every move, so each is listed once, on the board before.
Inheritance playout_inheritance(Playout *playout, const Scene *scene, const World *world) {
    Inheritance inheritance = {scene->hash, scene->footprint, {NULL, NULL}};
    playout->nodes += SET_UP_NODES;
    if (playout->cached_moves > MOST_CACHED_MOVES)
        empty_cache(playout);
    // The first play takes away every other opening, wherever it lies.
    for (int side = 0; side < 2 && scene->before->grid->board.tile_count > 0; side++)
        inheritance.plays[side] =
            plays_of(playout, side, scene->before, &world->racks[world->mover ^ side]);
    return inheritance;
}

EndgameEstimate playout_estimate(Playout *playout, const Scene *scene, World world, int look) {
    const SearchContext *search = playout->search;
    const Rules *rules = &search->view->rules;
    Worker *worker = playout->worker;
    Grid *grid = scene->grid;
    Random random = {hash_bytes(0, world.racks, sizeof world.racks)};
    int64_t static_moves = 0;
    for (; world_bag(&world) > 0 && !world_is_over(&world, rules); static_moves++) {
        Move move = worker_static_move(worker, grid, search->evaluator, &world);
        move = heed_last_turn(search, worker, grid, &world, move);
        world_play(&world, &move, &random);
        grid = worker_play(worker, grid, &move);
    }

    EndgameEstimate estimate;
    if (world_is_over(&world, rules)) {
        estimate = (EndgameEstimate){world_final_spread(&world, rules->alphabet), 0};
    } else if (look == GLANCE) {
        estimate = estimate_by_static_play(search, worker, grid, &world, &static_moves);
    } else {
        PlanningEffort effort = (PlanningEffort)(look - FIRST_PLANNED_LOOK);
        Inheritance inheritance;
        if (static_moves == 0)
            inheritance = playout_inheritance(playout, scene, &world);
        estimate.spread =
            spread_by_planning(search, playout->planner, grid, static_moves ? NULL : &inheritance,
                               &world, effort, &playout->nodes);
        estimate.scale = search->params->planning_scale / (1 + effort / 2.0);
    }
    playout->nodes += STATIC_MOVE_NODES * static_moves;
    return estimate;
}
