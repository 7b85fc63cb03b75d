// Sixteen 16-bit numbers at a time. The headers in vector/ are the only code of the generator that
// differs between CPUs.
#pragma once

#ifdef AVX2_KERNEL
#include "movegen/kernel/vector/avx2.h"
#else
#include "movegen/kernel/vector/portable.h"
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

// Sorts each place across the vectors, highest first. `count` must be a constant.
ALWAYS_INLINE void vectors_sort(Vector *vectors, int count) {
    // A sorting network for seven. Leaving out the pairs past `count` sorts fewer.
    static const uint8_t pairs[][2] = {{0, 1}, {2, 3}, {4, 5}, {0, 2}, {1, 3}, {4, 6},
                                       {1, 2}, {5, 6}, {0, 4}, {1, 5}, {2, 6}, {2, 4},
                                       {3, 5}, {1, 2}, {3, 4}, {5, 6}};
    UNROLLED
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][1] < count) {
            Vector higher = vector_max(vectors[pairs[i][0]], vectors[pairs[i][1]]);
            vectors[pairs[i][1]] = vector_min(vectors[pairs[i][0]], vectors[pairs[i][1]]);
            vectors[pairs[i][0]] = higher;
        }
    }
}

static inline LetterHint hint_of(LetterSet letters) {
    return (LetterHint)(letters | letters >> 32);
}
