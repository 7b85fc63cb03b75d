#include "review/graders.h"

#include "base/pool.h"

struct Graders {
    Depth depth;
    Pool *pool;
    Player *judges[MAX_THREADS];
};

typedef struct {
    Graders *graders;
    Review *review;
    GradingProgress *progress;
    void *context;
    atomic_int left;
    atomic_int done;
} Grading;

Graders *graders_new(int threads, const Depth *depth) {
    Graders *graders = g_new0(Graders, 1);
    graders->depth = *depth;
    graders->pool = pool_new(threads);
    return graders;
}

void graders_free(Graders *graders) {
    for (int thread = 0; thread < MAX_THREADS; thread++)
        player_free(graders->judges[thread]);
    pool_free(graders->pool);
    g_free(graders);
}

// The last turns go first, since an endgame may take as long as all the rest.
static void grade_turns(void *context, int thread) {
    Grading *grading = context;
    Player **judge = &grading->graders->judges[thread];
    for (int index; (index = atomic_fetch_sub(&grading->left, 1) - 1) >= 0;) {
        ReviewedTurn *turn = review_turn(grading->review, index);
        if (!*judge)
            *judge = player_new();
        if (!turn->gap)
            turn->grade = grade_turn(*judge, &grading->review->setup.knowledge, &turn->view,
                                     &turn->turn, &grading->graders->depth);
        int done = atomic_fetch_add(&grading->done, 1) + 1;
        if (thread == 0 && grading->progress)
            grading->progress(grading->context, done);
    }
}

void graders_run(Graders *graders, Review *review, GradingProgress *progress, void *context) {
    Grading grading = {graders, review, progress, context, .left = review_length(review)};
    pool_run(graders->pool, grade_turns, &grading);
}
