// Time, and the signal that ends a search.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

// Nanoseconds on a clock that never goes back.
int64_t clock_now(void);

// A zeroed Stop is never reached.
typedef struct {
    const atomic_bool *flag; // raised by another thread; may be NULL
    int64_t deadline;        // by clock_now(); 0 for none
} Stop;

static inline bool stop_reached(const Stop *stop) {
    return (stop->flag && atomic_load_explicit(stop->flag, memory_order_relaxed)) ||
           (stop->deadline && clock_now() >= stop->deadline);
}
