// The operations that avx2.h and avx512.h do alike.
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

static inline Vector vector_subtract(Vector a, Vector b) {
    return _mm256_sub_epi16(a, b);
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

static inline int vector_highest(Vector vector) {
    __m128i half =
        _mm_max_epi16(_mm256_castsi256_si128(vector), _mm256_extracti128_si256(vector, 1));
    // The only horizontal instruction finds an unsigned minimum, so the order is turned round.
    __m128i lowest = _mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(INT16_MAX)));
    return (int16_t)(_mm_cvtsi128_si32(lowest) ^ INT16_MAX);
}

static inline LetterSet arcs_ending_words(Graph graph, Node node) {
    LetterSet arcs = node_arcs(graph, node);
    uint64_t ending = 0;
    for (int first = 0; first < count_bits(arcs); first += GRAPH_PADDING) {
        Vector flags = _mm256_slli_epi32(vector_load(node_children(graph, node) + first), 31);
        ending |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(flags)) << first;
    }
    return _pdep_u64(ending, arcs);
}
