// Sixteen 16-bit numbers at a time: with AVX2, or with the compiler's own vectors for any CPU.
// This is the only code that differs between CPUs.
#pragma once

#include "movegen/hand.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

#ifdef AVX2_KERNEL

#include <immintrin.h>

typedef __m256i Vector;

static inline Vector vector_load(const void *numbers) {
    return _mm256_loadu_si256(numbers);
}

static inline void vector_store(int16_t *numbers, Vector vector) {
    _mm256_storeu_si256((void *)numbers, vector);
}

static inline Vector vector_of(int number) {
    return _mm256_set1_epi16((int16_t)number);
}

static inline Vector vector_add(Vector a, Vector b) {
    return _mm256_add_epi16(a, b);
}

static inline Vector vector_multiply(Vector a, Vector b) {
    return _mm256_mullo_epi16(a, b);
}

static inline Vector vector_max(Vector a, Vector b) {
    return _mm256_max_epi16(a, b);
}

static inline Vector vector_min(Vector a, Vector b) {
    return _mm256_min_epi16(a, b);
}

// Takes `chosen` at the places in the set, and `other` elsewhere.
static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    Vector place_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096,
                                          8192, 16384, INT16_MIN);
    Vector mask = _mm256_and_si256(vector_of((int)places), place_bits);
    return _mm256_blendv_epi8(other, chosen, _mm256_cmpeq_epi16(mask, place_bits));
}

// The places that hold at least `least`.
static inline uint32_t vector_reaching(Vector vector, int least) {
    Vector below = _mm256_cmpgt_epi16(vector_of(least), vector);
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(below), _mm256_extracti128_si256(below, 1));
    return (uint32_t)_mm_movemask_epi8(bytes) ^ 0xFFFF;
}

static inline int vector_highest(Vector vector) {
    __m128i half =
        _mm_max_epi16(_mm256_castsi256_si128(vector), _mm256_extracti128_si256(vector, 1));
    // The only horizontal instruction finds an unsigned minimum, so the order is turned round.
    __m128i lowest = _mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(INT16_MAX)));
    return (int16_t)(_mm_cvtsi128_si32(lowest) ^ INT16_MAX);
}

static inline Vector vector_look_up(const int16_t table[RACK_SIZE + 1], Vector indices) {
    Vector bytes = vector_add(vector_multiply(indices, vector_of(0x0202)), vector_of(0x0100));
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                               bytes);
}

// Which of eight hints share a letter with `letters`.
static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    Vector common = _mm256_and_si256(vector_load(hints), _mm256_set1_epi32((int)letters));
    Vector none = _mm256_cmpeq_epi32(common, _mm256_setzero_si256());
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(none)) ^ 0xFF;
}

#else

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

static inline Half half_look_up(const int16_t *table, Half at) {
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

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    return (Vector){half_choose(half_mask(places), chosen.low, other.low),
                    half_choose(half_mask(places >> HALF_WIDTH), chosen.high, other.high)};
}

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

static inline Vector vector_look_up(const int16_t table[RACK_SIZE + 1], Vector indices) {
    return (Vector){half_look_up(table, indices.low), half_look_up(table, indices.high)};
}

static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    uint32_t places = 0;
    for (int i = 0; i < 8; i++)
        places |= (uint32_t)((hints[i] & letters) != 0) << i;
    return places;
}

#endif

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
