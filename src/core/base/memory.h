// Allocation that cannot fail: as in GLib, running out of memory aborts.
#pragma once

#include <stddef.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

// Zeroed memory whose pages cost nothing until touched. Release it with free().
void *allocate(size_t count, size_t size);

// Memory that shares no cache line with another allocation. It is not zeroed.
void *allocate_aligned(size_t count, size_t size);

void *reallocate(void *memory, size_t count, size_t size);

static inline void prefetch_bytes(const void *memory, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)memory + offset);
}

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
