#include "base/pool.h"
#include "support/support.h"

enum { ROUNDS = 200, LONGER_THAN_A_SPIN_US = 1000 };

typedef struct {
    int round;
    int runs[MAX_THREADS];
    int last_round[MAX_THREADS];
} Tally;

static void count_run(void *context, int thread) {
    Tally *tally = context;
    if (tally->round % 40 == thread)
        g_usleep(LONGER_THAN_A_SPIN_US);
    tally->runs[thread]++;
    tally->last_round[thread] = tally->round;
}

static const int sizes[] = {1, 2, 5, 64};

START_TEST(each_thread_runs_each_round_once_whoever_has_fallen_asleep) {
    Pool *pool = pool_new(sizes[_i]);
    Tally tally = {0};
    int rounds = sizes[_i] > 5 ? ROUNDS / 10 : ROUNDS;
    for (tally.round = 1; tally.round <= rounds; tally.round++) {
        if (tally.round % 15 == 0)
            g_usleep(LONGER_THAN_A_SPIN_US);
        pool_run(pool, count_run, &tally);
        for (int thread = 0; thread < pool_size(pool); thread++)
            if (tally.runs[thread] != tally.round || tally.last_round[thread] != tally.round)
                ck_abort_msg("thread %d is out of step in round %d", thread, tally.round);
    }
    ck_assert_int_eq(pool_size(pool), sizes[_i]);
    pool_free(pool);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_thread_runs_each_round_once_whoever_has_fallen_asleep, 0,
                        G_N_ELEMENTS(sizes));
}
