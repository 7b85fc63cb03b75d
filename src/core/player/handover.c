// A simulation and a solver each take megabytes. Each starts by taking back what the other kept, so
// that a player's peak is the larger of the two and not their sum.
#include "player/policy.h"

static void trim_planners(Player *player) {
    for (int thread = 0; thread < player->workers->count; thread++)
        planner_trim(&player->planners[thread]);
}

Simulator *policy_begin_simulating(PolicyContext *context) {
    Player *player = context->player;
    trim_planners(player);
    tt_free(&player->table);
    for (int thread = 0; thread < player->workers->count; thread++)
        solver_drop_cache(&player->solvers[thread]);
    return &player->simulator;
}

TranspositionTable *policy_begin_solving(PolicyContext *context) {
    enum { NS_PER_ENTRY = 2000 }; // on a fast machine
    Player *player = context->player;
    trim_planners(player);
    simulator_free(&player->simulator);
    tt_reset(&player->table, (size_t)context->request->endgame_hash_mb << 20);
    if (context->search.stop.deadline) {
        int64_t entries = (context->search.stop.deadline - clock_now()) / NS_PER_ENTRY;
        tt_confine(&player->table, entries > 0 ? entries * player->workers->count : 0);
    }
    return &player->table;
}
