#include "base/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/clock.h"
#include "base/memory.h"

// Waking a thread costs as much as a short task, so a waiter stays awake this long first.
enum { SPIN_NS = 300 * 1000 };

typedef struct {
    Pool *pool;
    int index;
    pthread_t handle;
} Member;

struct Pool {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    PoolTask *task; // NULL tells the members to leave
    void *context;
    atomic_ulong started;  // rounds begun
    atomic_ulong finished; // tasks that members have completed, over all rounds
    int size;
    Member members[MAX_THREADS];
};

static void await_count(Pool *pool, const atomic_ulong *counter, unsigned long target) {
    Stop patience = {.deadline = clock_now() + SPIN_NS};
    while (atomic_load(counter) != target && !stop_reached(&patience))
        sched_yield();
    pthread_mutex_lock(&pool->mutex);
    while (atomic_load(counter) != target)
        pthread_cond_wait(&pool->changed, &pool->mutex);
    pthread_mutex_unlock(&pool->mutex);
}

static unsigned long advance(Pool *pool, atomic_ulong *counter) {
    pthread_mutex_lock(&pool->mutex);
    unsigned long count = atomic_fetch_add(counter, 1) + 1;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->mutex);
    return count;
}

static void *serve(void *argument) {
    const Member *member = argument;
    Pool *pool = member->pool;
    for (unsigned long round = 1;; round++) {
        await_count(pool, &pool->started, round);
        if (!pool->task)
            return NULL;
        pool->task(pool->context, member->index);
        advance(pool, &pool->finished);
    }
}

Pool *pool_new(int size) {
    Pool *pool = allocate(1, sizeof *pool);
    pthread_mutex_init(&pool->mutex, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (pool->size = 1; pool->size < size && pool->size < MAX_THREADS; pool->size++) {
        Member *member = &pool->members[pool->size];
        *member = (Member){.pool = pool, .index = pool->size};
        if (pthread_create(&member->handle, NULL, serve, member) != 0)
            break;
    }
    return pool;
}

void pool_free(Pool *pool) {
    if (!pool)
        return;
    pool->task = NULL;
    advance(pool, &pool->started);
    for (int i = 1; i < pool->size; i++)
        pthread_join(pool->members[i].handle, NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->mutex);
    free(pool);
}

int pool_size(const Pool *pool) {
    return pool->size;
}

void pool_run(Pool *pool, PoolTask *task, void *context) {
    if (pool->size == 1) {
        task(context, 0);
        return;
    }
    pool->task = task;
    pool->context = context;
    unsigned long round = advance(pool, &pool->started);
    task(context, 0);
    await_count(pool, &pool->finished, round * (unsigned long)(pool->size - 1));
}
