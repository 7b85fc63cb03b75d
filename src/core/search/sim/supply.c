#include "search/sim/supply.h"

enum { CUT_SHORT = -1 }; // as the nodes of a row's first rollout

void supply_free(Supply *supply) {
    free(supply->columns);
    free(supply->table);
    free(supply->payoffs);
}

static void roll_out_row(const Supply *supply, Roller *roller, int row) {
    const Ranking *ranking = supply->ranking;
    Rollout *rollouts = supply->table + (size_t)row * supply->row_length;
    for (int rank = 0; rank < ranking->alive; rank++) {
        if (stop_reached(&supply->plan->search->stop)) {
            rollouts[0].nodes = CUT_SHORT;
            return;
        }
        if (rank == 0)
            deal_for_iteration(roller->deal, supply->plan, supply->first + row);
        roller->nodes = 0;
        Payoff payoff = roll_out(roller, supply->plan, &supply->candidates[ranking->order[rank]]);
        rollouts[rank] = (Rollout){payoff, roller->nodes};
    }
}

static void roll_out_rows(void *context, int thread) {
    Supply *supply = context;
    Deal **deal = &supply->deals[thread];
    if (!*deal)
        *deal = allocate_aligned(1, sizeof **deal);
    Roller roller = {*deal, supply->plan->search->workers->each[thread],
                     supply->planners ? &supply->planners[thread] : NULL, 0};
    for (int row; (row = atomic_fetch_add(&supply->next_row, 1)) < supply->rows;)
        roll_out_row(supply, &roller, row);
}

void supply_refill(Supply *supply, const Ranking *ranking, int count) {
    enum { PER_LINE = CACHE_LINE / sizeof(Rollout) };
    assert(supply_left(supply) == 0 && count > 0);
    if (!supply->ranking) {
        supply->columns = allocate((size_t)ranking->count, sizeof *supply->columns);
        supply->payoffs = allocate((size_t)ranking->count, sizeof *supply->payoffs);
    }
    supply->ranking = ranking;
    for (int rank = 0; rank < ranking->alive; rank++)
        supply->columns[ranking->order[rank]] = rank;
    supply->first += supply->rows;
    supply->rows = count;
    supply->taken = 0;
    supply->row_length = (size_t)(ranking->alive + PER_LINE - 1) / PER_LINE * PER_LINE;
    free(supply->table);
    supply->table = allocate_aligned((size_t)count * supply->row_length, sizeof(Rollout));
    atomic_store(&supply->next_row, 0);
    pool_run(supply->plan->search->workers->pool, roll_out_rows, supply);
}

const Payoff *supply_take(Supply *supply) {
    assert(supply_left(supply) > 0);
    const Ranking *ranking = supply->ranking;
    const Rollout *rollouts = supply->table + (size_t)supply->taken++ * supply->row_length;
    if (rollouts[0].nodes == CUT_SHORT)
        return NULL;
    for (int rank = 0; rank < ranking->alive; rank++) {
        const Rollout *rollout = &rollouts[supply->columns[ranking->order[rank]]];
        supply->payoffs[rank] = rollout->payoff;
        supply->nodes += rollout->nodes;
    }
    return supply->payoffs;
}
