// Sixteen 16-bit numbers at a time: with AVX2, or in plain C that the compiler vectorises as it
// can. This is the only code that differs between CPUs.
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

typedef struct {
    Numbers at;
} Vector;

#define RETURN_FOR_EACH_PLACE(expression)     \
    Vector result;                            \
    for (int i = 0; i < VECTOR_WIDTH; i++)    \
        result.at[i] = (int16_t)(expression); \
    return result

static inline Vector vector_load(const int16_t *numbers) {
    RETURN_FOR_EACH_PLACE(numbers[i]);
}

static inline void vector_store(int16_t *numbers, Vector vector) {
    memcpy(numbers, vector.at, sizeof vector.at);
}

static inline Vector vector_of(int number) {
    RETURN_FOR_EACH_PLACE(number);
}

static inline Vector vector_add(Vector a, Vector b) {
    RETURN_FOR_EACH_PLACE(a.at[i] + b.at[i]);
}

static inline Vector vector_multiply(Vector a, Vector b) {
    RETURN_FOR_EACH_PLACE(a.at[i] * b.at[i]);
}

static inline Vector vector_max(Vector a, Vector b) {
    RETURN_FOR_EACH_PLACE(a.at[i] > b.at[i] ? a.at[i] : b.at[i]);
}

static inline Vector vector_min(Vector a, Vector b) {
    RETURN_FOR_EACH_PLACE(a.at[i] < b.at[i] ? a.at[i] : b.at[i]);
}

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    RETURN_FOR_EACH_PLACE(has_bit(places, i) ? chosen.at[i] : other.at[i]);
}

static inline uint32_t vector_reaching(Vector vector, int least) {
    uint32_t places = 0;
    for (int i = 0; i < VECTOR_WIDTH; i++)
        places |= (uint32_t)(vector.at[i] >= least) << i;
    return places;
}

static inline int vector_highest(Vector vector) {
    int highest = INT16_MIN;
    for (int i = 0; i < VECTOR_WIDTH; i++)
        highest = max_int(highest, vector.at[i]);
    return highest;
}

static inline Vector vector_look_up(const int16_t table[RACK_SIZE + 1], Vector indices) {
    RETURN_FOR_EACH_PLACE(table[indices.at[i]]);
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
