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

// A count that one thread raises and others wait for. Its lock is touched only when one sleeps.
typedef struct {
    _Alignas(CACHE_LINE) atomic_ulong count;
    atomic_int sleepers;
    pthread_mutex_t mutex;
    pthread_cond_t raised;
} Beacon;

// Each of the first three has cache lines of its own, so that a member that finishes does not
// disturb those that are waiting.
struct Pool {
    Beacon started; // both count rounds
    Beacon finished;
    _Alignas(CACHE_LINE) atomic_int working; // members still in this round
    _Alignas(CACHE_LINE) PoolTask *task;     // NULL tells the members to leave
    void *context;
    int size;
    Member members[MAX_THREADS];
};

static void beacon_init(Beacon *beacon) {
    pthread_mutex_init(&beacon->mutex, NULL);
    pthread_cond_init(&beacon->raised, NULL);
}

static void beacon_clear(Beacon *beacon) {
    pthread_cond_destroy(&beacon->raised);
    pthread_mutex_destroy(&beacon->mutex);
}

static void beacon_await(Beacon *beacon, unsigned long count) {
    Stop patience = {.deadline = clock_now() + SPIN_NS};
    while (!stop_reached(&patience)) {
        if (atomic_load(&beacon->count) == count)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&beacon->mutex);
    atomic_fetch_add(&beacon->sleepers, 1);
    while (atomic_load(&beacon->count) != count)
        pthread_cond_wait(&beacon->raised, &beacon->mutex);
    atomic_fetch_sub(&beacon->sleepers, 1);
    pthread_mutex_unlock(&beacon->mutex);
}

// Either this sees the sleeper, or the sleeper sees the new count: each writes before it reads.
static unsigned long beacon_raise(Beacon *beacon) {
    unsigned long count = atomic_fetch_add(&beacon->count, 1) + 1;
    if (atomic_load(&beacon->sleepers) > 0) {
        pthread_mutex_lock(&beacon->mutex);
        pthread_cond_broadcast(&beacon->raised);
        pthread_mutex_unlock(&beacon->mutex);
    }
    return count;
}

static void *serve(void *argument) {
    const Member *member = argument;
    Pool *pool = member->pool;
    for (unsigned long round = 1;; round++) {
        beacon_await(&pool->started, round);
        if (!pool->task)
            return NULL;
        pool->task(pool->context, member->index);
        if (atomic_fetch_sub(&pool->working, 1) == 1)
            beacon_raise(&pool->finished);
    }
}

Pool *pool_new(int size) {
    Pool *pool = allocate_aligned(1, sizeof *pool);
    *pool = (Pool){0};
    beacon_init(&pool->started);
    beacon_init(&pool->finished);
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
    beacon_raise(&pool->started);
    for (int i = 1; i < pool->size; i++)
        pthread_join(pool->members[i].handle, NULL);
    beacon_clear(&pool->started);
    beacon_clear(&pool->finished);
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
    atomic_store(&pool->working, pool->size - 1);
    unsigned long round = beacon_raise(&pool->started);
    task(context, 0);
    beacon_await(&pool->finished, round);
}
