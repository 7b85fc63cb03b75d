#include "base/memory.h"

#include <stdio.h>

static void *checked(void *memory) {
    if (!memory) {
        fputs("jackdaw: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *allocate_aligned(size_t count, size_t size) {
    size_t bytes = (count * size / CACHE_LINE + 1) * CACHE_LINE;
    return checked(aligned_alloc(CACHE_LINE, bytes));
}

void *reallocate(void *memory, size_t count, size_t size) {
    return checked(realloc(memory, (count ? count : 1) * size));
}
