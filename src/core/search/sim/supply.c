#include "search/sim/supply.h"

enum { CUT_SHORT = -1 }; // as the nodes of a row's first rollout

void supply_free(Supply *supply) {
    free(supply->columns);
    free(supply->owners);
    free(supply->table);
    free(supply->payoffs);
    memo_free(&supply->memo);
}

static Rollout recall_or_roll_out(const Supply *supply, Roller *roller, int number) {
    const Candidate *candidate = &supply->candidates[number];
    MemoKey key = memo_key(&supply->plan->search->view->rules, &roller->deal->world,
                           &candidate->move, number);
    const Payoff *known = memo_find(&supply->memo, key);
    roller->nodes = 0;
    Payoff payoff = known ? *known : roll_out(roller, supply->plan, candidate);
    return (Rollout){payoff, key, roller->nodes};
}

static void roll_out_row(const Supply *supply, Roller *roller, int row) {
    Rollout *rollouts = supply->table + (size_t)row * supply->row_length;
    for (int column = 0; column < supply->ranking->alive; column++) {
        if (stop_reached(&supply->plan->search->stop)) {
            rollouts[0].nodes = CUT_SHORT;
            return;
        }
        if (column == 0)
            deal_for_iteration(roller->deal, supply->plan, supply->first + row);
        rollouts[column] = recall_or_roll_out(supply, roller, supply->owners[column]);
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

// Candidates that use the same tiles go side by side, since their rollouts share work.
static void assign_columns(Supply *supply, const Ranking *ranking) {
    int column = 0;
    for (SlotSet slots = 0; slots < SLOT_SETS; slots++) {
        for (const int *owner = ranking->order; owner < ranking->order + ranking->alive; owner++) {
            if (supply->candidates[*owner].move.slots == slots) {
                supply->owners[column] = *owner;
                supply->columns[*owner] = column++;
            }
        }
    }
}

void supply_refill(Supply *supply, const Ranking *ranking, int count) {
    enum { FILLS_LINES = 8 };
    _Static_assert(FILLS_LINES * sizeof(Rollout) % CACHE_LINE == 0, "rows share no cache line");
    assert(supply_left(supply) == 0 && count > 0);
    if (!supply->ranking) {
        supply->columns = allocate((size_t)ranking->count, sizeof *supply->columns);
        supply->owners = allocate((size_t)ranking->count, sizeof *supply->owners);
        supply->payoffs = allocate((size_t)ranking->count, sizeof *supply->payoffs);
    }
    supply->ranking = ranking;
    assign_columns(supply, ranking);
    supply->first += supply->rows;
    supply->rows = count;
    supply->taken = 0;
    supply->row_length = (size_t)(ranking->alive + FILLS_LINES - 1) / FILLS_LINES * FILLS_LINES;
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
        if (memo_find(&supply->memo, rollout->key))
            continue;
        memo_add(&supply->memo, rollout->key, rollout->payoff);
        supply->nodes += rollout->nodes;
    }
    return supply->payoffs;
}
