// The operations of portable.h, with AVX2.
#pragma once

#include "movegen/kernel/vector/x86.h"

// Packing interleaves the halves of its two vectors.
static inline Vector unweave(Vector packed) {
    return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

static inline Vector four_of(uint64_t number) {
    return _mm256_set1_epi64x((int64_t)number);
}

static inline uint32_t odd_of_four(Vector numbers) {
    return (uint32_t)_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_slli_epi64(numbers, 63)));
}

static inline Vector hints_missing(const LetterHint *hints, LetterHint letters) {
    return _mm256_cmpeq_epi32(vector_load(hints) & _mm256_set1_epi32((int)letters), vector_of(0));
}

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    Vector place_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096,
                                          8192, 16384, INT16_MIN);
    Vector mask = _mm256_cmpeq_epi16(vector_of((int)places) & place_bits, place_bits);
    return _mm256_blendv_epi8(other, chosen, mask);
}

static inline uint32_t pair_reaching(Vector low, Vector high, int least) {
    Vector below = vector_of(least - 1);
    return (uint32_t)_mm256_movemask_epi8(unweave(
        _mm256_packs_epi16(_mm256_cmpgt_epi16(low, below), _mm256_cmpgt_epi16(high, below))));
}

static inline uint32_t vector_reaching(Vector vector, int least) {
    return pair_reaching(vector, vector_of(INT16_MIN), least);
}

static inline Vector vector_drop_reaching(Vector vector, int least) {
    return vector_min(vector,
                      _mm256_cmpgt_epi16(vector, vector_of(least - 1)) ^ vector_of(INT16_MAX));
}

// A shuffle looks in sixteen bytes, and gives zero for an index that has its top bit set.
static inline Vector vector_look_up(const Bytes table, Vector indices) {
    Vector low = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    Vector high = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(table + 16)));
    return _mm256_shuffle_epi8(low, _mm256_add_epi8(indices, vector_of(0x8070))) |
           _mm256_shuffle_epi8(high, _mm256_add_epi8(indices, vector_of(0x80F0)));
}

static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(hints_missing(hints, letters))) ^ 0xFF;
}

static inline Vector hints_cap(const LetterHint *hints, LetterHint letters) {
    Vector missing =
        _mm256_packs_epi32(hints_missing(hints, letters), hints_missing(hints + 8, letters));
    return unweave(missing) ^ vector_of(INT16_MAX);
}

static inline uint32_t heads_matching(const WordHead *bucket, const HeadPattern *pattern,
                                      AnagramKey key) {
    Vector wanted = four_of(pattern->letters | (key & ~HEAD_LETTERS));
    uint32_t matching = 0;
    for (int first = 0; first < BUCKET_WORDS; first += 4) {
        Vector heads = vector_load(bucket + first);
        Vector fits = _mm256_cmpeq_epi64(heads & four_of(pattern->mask), wanted);
        for (int hook = 0; hook < PATTERN_HOOKS; hook++) {
            Vector bytes = _mm256_srlv_epi64(heads, four_of(pattern->shifts[hook]));
            fits &= _mm256_srlv_epi64(four_of(pattern->allowed[hook]), bytes & (MAX_KINDS - 1));
        }
        matching |= odd_of_four(fits) << first;
    }
    return matching;
}

static inline uint32_t blocks_holding(const uint64_t *blocks, const AnagramKey *keys) {
    uint32_t holding = 0;
    for (int first = 0; first < 8; first += 4) {
        Vector all = vector_of(-1);
        for (int i = 0; i < PATTERN_BITS; i++)
            all &= _mm256_srlv_epi64(vector_load(blocks + first),
                                     _mm256_srli_epi64(vector_load(keys + first), 6 * i) & 63);
        holding |= odd_of_four(all) << first;
    }
    return holding;
}
