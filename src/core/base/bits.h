// Sets held in machine words: of letters, squares, lanes and rack slots.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Racks, words and stored networks are read many bytes at a time.
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the CPU must be little-endian");

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define UNROLLED _Pragma("GCC unroll 64")

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

// The bits 0 to count - 1, for a count below 64.
static inline uint64_t bits_below(int count) {
    return bit(count) - 1;
}

static inline bool has_bit(uint64_t set, int index) {
    return (set >> index) & 1;
}

static inline int count_bits(uint64_t set) {
    return __builtin_popcountll(set);
}

static inline int lowest_bit(uint64_t set) {
    assert(set);
    return __builtin_ctzll(set);
}

static inline int highest_bit(uint64_t set) {
    assert(set);
    return 63 - __builtin_clzll(set);
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most) {
    assert(least <= most);
    return max_int(least, min_int(value, most));
}

// Runs its body with `index` set to each member of `set`, lowest first. `break` works as usual.
// NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name to declare
#define FOR_EACH_BIT(index, set)                                                  \
    for (uint64_t index##_rest = (set); index##_rest; index##_rest = 0)           \
        for (int index; index##_rest && (index = lowest_bit(index##_rest), true); \
             index##_rest &= index##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)
