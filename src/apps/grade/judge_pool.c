#include "grade/judge_pool.h"

#include "base/pool.h"

struct JudgePool {
    Pool *pool;
    Player *players[MAX_THREADS];
    JudgeProgress *progress;
    void *progress_context;
    JudgeTask *task;
    void *task_context;
    atomic_int left;
    atomic_int done;
};

JudgePool *judge_pool_new(int threads, JudgeProgress *progress, void *context) {
    JudgePool *judges = g_new(JudgePool, 1);
    *judges = (JudgePool){pool_new(threads), .progress = progress, .progress_context = context};
    return judges;
}

void judge_pool_free(JudgePool *judges) {
    for (int thread = 0; thread < MAX_THREADS; thread++)
        player_free(judges->players[thread]);
    pool_free(judges->pool);
    g_free(judges);
}

// The last go first, since a game's endgame may take as long as all the rest.
static void run_tasks(void *context, int thread) {
    JudgePool *judges = context;
    for (int index; (index = atomic_fetch_sub(&judges->left, 1) - 1) >= 0;) {
        if (!judges->players[thread])
            judges->players[thread] = player_new();
        judges->task(judges->task_context, judges->players[thread], index);
        int done = atomic_fetch_add(&judges->done, 1) + 1;
        if (thread == 0 && judges->progress)
            judges->progress(judges->progress_context, done);
    }
}

void judge_pool_run(JudgePool *judges, int count, JudgeTask *task, void *context) {
    judges->task = task;
    judges->task_context = context;
    judges->left = count;
    judges->done = 0;
    pool_run(judges->pool, run_tasks, judges);
}
