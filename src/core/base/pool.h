// A fixed team of threads that all run the same task.
#pragma once

enum { MAX_THREADS = 256 };

typedef struct Pool Pool;

typedef void PoolTask(void *context, int thread);

// The caller counts as thread 0, so a pool of one starts no thread. If the system refuses a
// thread the pool is smaller than asked.
Pool *pool_new(int size);
void pool_free(Pool *pool);

int pool_size(const Pool *pool);

// Runs the task once on every thread, and returns when all have finished.
void pool_run(Pool *pool, PoolTask *task, void *context);
