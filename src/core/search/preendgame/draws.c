#include "search/preendgame/draws.h"

#include "eval/multiset.h"

enum { SAMPLED_DRAWS = 400, TABLE_BYTES = 4 << 20 };

typedef struct {
    DrawList *list;
    TileCounts supply;
    Draw draw;
    int filled;
    int bag;
} DrawEnumeration;

static void add_draw(DrawList *list, const Draw *draw) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + RACK_SIZE + 1;
        list->draws = reallocate(list->draws, (size_t)list->capacity, sizeof *draw);
    }
    list->draws[list->count++] = *draw;
}

// Takes one group of tiles, and then the rest of the bag a tile at a time.
static void add_group(void *context, const Rack *group, double ways) {
    DrawEnumeration next = *(const DrawEnumeration *)context;
    memcpy(next.draw.bag + next.filled, group->tiles, group->count);
    next.filled += group->count;
    next.draw.weight *= ways;
    counts_remove_rack(&next.supply, group);
    if (next.filled == next.bag)
        add_draw(next.list, &next.draw);
    else
        multiset_each(&next.supply, 1, add_group, &next);
}

DrawList draws_for(const View *view, const Move *move, uint64_t seed) {
    DrawList list = {0};
    DrawEnumeration enumeration = {
        .list = &list,
        .supply = position_unknown_tiles(&view->rules, &view->position),
        .draw.weight = 1,
        .bag = view->position.bag,
    };
    if (enumeration.bag <= MAX_ENUMERATED_BAG) {
        multiset_each(&enumeration.supply, min_int(move->count, enumeration.bag), add_group,
                      &enumeration);
        return list;
    }
    Tile tiles[MAX_TILES];
    int total = counts_list(&enumeration.supply, tiles);
    Random random = random_stream(seed, view_hash(view));
    while (list.count < SAMPLED_DRAWS) {
        random_shuffle(&random, tiles, total);
        memcpy(enumeration.draw.bag, tiles, (size_t)enumeration.bag);
        add_draw(&list, &enumeration.draw);
    }
    return list;
}

// Returns whether the result is worth more than the planner's.
static bool solve_within(Solver *solver, DrawLimits limits, SearchResult *result) {
    enum { FIRST_NODES = 3200, GROWTH_BITS = 2 };
    solver->node_limit = (int64_t)FIRST_NODES << (GROWTH_BITS * (limits.level - PLANNING_EFFORTS));
    for (int depth = 1;; depth++) {
        EndgameLine line;
        SearchResult deeper = solver_search(solver, (Window){-UNBOUNDED, UNBOUNDED}, depth, &line);
        if (solver->stopped)
            return depth > solver->params->trusted_depth;
        *result = deeper;
        if (deeper.proven || depth == limits.depth)
            return true;
    }
}

static void solve(const SearchContext *search, Draw *draw, const Grid *grid, const World *world,
                  DrawLimits limits, Solver *solver) {
    const Rack racks[] = {world->racks[world->mover], world->racks[!world->mover]};
    int start = position_spread(&search->view->position);
    solver_begin(solver, search->params, grid, racks, world->scoreless_turns, TABLE_BYTES);
    solver->stop = search->stop;
    SearchResult result = {0};
    if (solve_within(solver, limits, &result))
        draw->gain = world->spread + (world->mover ? -result.value : result.value) - start;
    draw->proven = result.proven;
    draw->settled = !solver->stopped;
}

int64_t draw_play_out(const SearchContext *search, Draw *draw, const Move *move, DrawLimits limits,
                      DrawTools tools) {
    const View *view = search->view;
    const Grid *grid = search->grid;
    Worker *worker = tools.worker;
    const Rules *rules = &view->rules;
    World world;
    world_arrange(&world, view, draw->bag);
    Random random = {hash_bytes(0, draw->bag, sizeof draw->bag)};
    int turns = 0;
    for (Move next = *move;;
         next = worker_static_move(worker, worker->grid, search->evaluator, &world)) {
        world_play(&world, &next, &random);
        grid = worker_play(worker, grid, &next);
        turns++;
        if (world_bag(&world) == 0 || world_is_over(&world, rules))
            break;
    }

    // Listing both sides' plays from nothing costs about as much as this many positions.
    enum { SET_UP_NODES = 60 };
    int64_t nodes = SET_UP_NODES;
    int start = position_spread(&view->position);
    if (world_is_over(&world, rules)) {
        draw->gain = world_final_spread(&world, rules->alphabet) - start;
        draw->proven = draw->settled = true;
        nodes = 1;
    } else if (limits.level < PLANNING_EFFORTS) {
        draw->gain = spread_by_planning(search, tools.planner, grid, &world,
                                        (PlanningEffort)limits.level, &nodes) -
                     start;
    } else {
        solve(search, draw, grid, &world, limits, tools.solver);
        nodes += tools.solver->state.nodes;
    }
    draw->proven &= turns == 1;
    return nodes;
}
