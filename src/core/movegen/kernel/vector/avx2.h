// The operations of portable.h, with AVX2.
#pragma once

#include <immintrin.h>

#include "movegen/hand.h"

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

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    Vector place_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096,
                                          8192, 16384, INT16_MIN);
    Vector mask = _mm256_and_si256(vector_of((int)places), place_bits);
    return _mm256_blendv_epi8(other, chosen, _mm256_cmpeq_epi16(mask, place_bits));
}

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

static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    Vector common = _mm256_and_si256(vector_load(hints), _mm256_set1_epi32((int)letters));
    Vector none = _mm256_cmpeq_epi32(common, _mm256_setzero_si256());
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(none)) ^ 0xFF;
}
