// The vector operations for any CPU, in the compiler's own vectors. Each other header here does the
// same things faster.
#pragma once

#include "movegen/kernel/vector/scalar.h"

// Halves fit the registers of any CPU. A loop over the places would be as fast only if the compiler
// vectorised it, which sanitizers prevent.
enum { HALF_WIDTH = VECTOR_WIDTH / 2 };
typedef int16_t Half __attribute__((vector_size(HALF_WIDTH * sizeof(int16_t))));
typedef uint16_t WrappingHalf __attribute__((vector_size(sizeof(Half))));

typedef struct {
    Half low;
    Half high;
} Vector;

static const Half half_place_bits = {1, 2, 4, 8, 16, 32, 64, 128};

static inline Half half_load(const int16_t *numbers) {
    Half half;
    memcpy(&half, numbers, sizeof half);
    return half;
}

static inline Half half_choose(Half mask, Half chosen, Half other) {
    return (chosen & mask) | (other & ~mask);
}

static inline Half half_mask(uint32_t places) {
    return (half_place_bits & (int16_t)places) != 0;
}

static inline uint32_t half_places(Half mask) {
    Half bits = mask & half_place_bits;
    return (uint32_t)(bits[0] + bits[1] + bits[2] + bits[3] + bits[4] + bits[5] + bits[6] +
                      bits[7]);
}

static inline Half half_look_up(const uint8_t *table, Half at) {
    return (Half){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                  table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}

static inline Vector vector_load(const int16_t *numbers) {
    return (Vector){half_load(numbers), half_load(numbers + HALF_WIDTH)};
}

static inline void vector_store(int16_t *numbers, Vector vector) {
    memcpy(numbers, &vector, sizeof vector);
}

static inline Vector vector_of(int number) {
    Half half = (Half){0} + (int16_t)number;
    return (Vector){half, half};
}

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){(Half)((WrappingHalf)a.low + (WrappingHalf)b.low),
                    (Half)((WrappingHalf)a.high + (WrappingHalf)b.high)};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){(Half)((WrappingHalf)a.low - (WrappingHalf)b.low),
                    (Half)((WrappingHalf)a.high - (WrappingHalf)b.high)};
}

static inline Vector vector_multiply(Vector a, Vector b) {
    return (Vector){(Half)((WrappingHalf)a.low * (WrappingHalf)b.low),
                    (Half)((WrappingHalf)a.high * (WrappingHalf)b.high)};
}

static inline Vector vector_max(Vector a, Vector b) {
    return (Vector){half_choose(a.low > b.low, a.low, b.low),
                    half_choose(a.high > b.high, a.high, b.high)};
}

static inline Vector vector_min(Vector a, Vector b) {
    return (Vector){half_choose(a.low < b.low, a.low, b.low),
                    half_choose(a.high < b.high, a.high, b.high)};
}

// Takes `chosen` at the places in the set, and `other` elsewhere.
static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    return (Vector){half_choose(half_mask(places), chosen.low, other.low),
                    half_choose(half_mask(places >> HALF_WIDTH), chosen.high, other.high)};
}

// The places that hold at least `least`, which must be above INT16_MIN.
static inline uint32_t vector_reaching(Vector vector, int least) {
    return half_places(vector.low >= (int16_t)least) | half_places(vector.high >= (int16_t)least)
                                                           << HALF_WIDTH;
}

static inline int vector_highest(Vector vector) {
    Half half = half_choose(vector.low > vector.high, vector.low, vector.high);
    int highest = INT16_MIN;
    for (int i = 0; i < HALF_WIDTH; i++)
        highest = max_int(highest, half[i]);
    return highest;
}

// Both vectors' places, the second's after the first's.
static inline uint32_t pair_reaching(Vector low, Vector high, int least) {
    return vector_reaching(low, least) | vector_reaching(high, least) << VECTOR_WIDTH;
}

// Puts INT16_MIN at the places that hold at least `least`.
static inline Vector vector_drop_reaching(Vector vector, int least) {
    Half lowest = vector_of(INT16_MIN).low;
    return (Vector){half_choose(vector.low >= (int16_t)least, lowest, vector.low),
                    half_choose(vector.high >= (int16_t)least, lowest, vector.high)};
}

static inline Vector vector_look_up(const Bytes table, Vector indices) {
    return (Vector){half_look_up(table, indices.low), half_look_up(table, indices.high)};
}

// Which of eight hints share a letter with `letters`.
static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    uint32_t places = 0;
    for (int i = 0; i < 8; i++)
        places |= (uint32_t)((hints[i] & letters) != 0) << i;
    return places;
}

// For sixteen hints: INT16_MAX where one shares a letter with `letters`, and INT16_MIN elsewhere.
static inline Vector hints_cap(const LetterHint *hints, LetterHint letters) {
    int16_t caps[VECTOR_WIDTH];
    for (int i = 0; i < VECTOR_WIDTH; i++)
        caps[i] = hints[i] & letters ? INT16_MAX : INT16_MIN;
    return vector_load(caps);
}
