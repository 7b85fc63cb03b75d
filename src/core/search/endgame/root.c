#include "search/endgame/root.h"

typedef struct {
    Root *root;
    RootTask *task;
    int first;
    int end;
    atomic_int next;
} Sharing;

static bool run_task(const Sharing *sharing, int number, int thread) {
    RootMove *entry = &sharing->root->moves[number];
    return entry->searched || sharing->task(sharing->root, entry, &sharing->root->solvers[thread]);
}

// A thread takes moves of its own while there are any, and then joins those still at work.
static void take_share(void *context, int thread) {
    Sharing *sharing = context;
    for (int i; (i = atomic_fetch_add(&sharing->next, 1)) < sharing->end;)
        if (!run_task(sharing, i, thread))
            return;
    for (int i = sharing->first; i < sharing->end && sharing->root->threads > 1; i++)
        if (!run_task(sharing, i, thread))
            return;
}

bool root_share(Root *root, RootTask *task, int first, int end) {
    Sharing sharing = {root, task, first, end, first};
    if (root->threads > 1)
        pool_run(root->search->workers->pool, take_share, &sharing);
    else
        take_share(&sharing, 0);
    for (int i = first; i < end; i++)
        if (!root->moves[i].searched)
            return false;
    return true;
}
