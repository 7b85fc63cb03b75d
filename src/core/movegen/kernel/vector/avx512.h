// The operations of portable.h, with AVX-512. Most of the gain is from its masks, not its width.
#pragma once

#include "movegen/kernel/vector/x86.h"

static inline __m512i eight_of(uint64_t number) {
    return _mm512_set1_epi64((int64_t)number);
}

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    return _mm256_mask_mov_epi16(other, (__mmask16)places, chosen);
}

static inline uint32_t vector_reaching(Vector vector, int least) {
    return _mm256_cmpge_epi16_mask(vector, vector_of(least));
}

static inline uint32_t pair_reaching(Vector low, Vector high, int least) {
    return _mm512_kunpackw(vector_reaching(high, least), vector_reaching(low, least));
}

static inline Vector vector_drop_reaching(Vector vector, int least) {
    return vector_choose(vector_reaching(vector, least), vector_of(INT16_MIN), vector);
}

static inline Vector vector_look_up(const Bytes table, Vector indices) {
    enum { LOW_BYTES = 0x55555555 };
    return _mm256_maskz_permutexvar_epi8(LOW_BYTES, indices, vector_load(table));
}

static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    return _mm256_test_epi32_mask(vector_load(hints), _mm256_set1_epi32((int)letters));
}

static inline Vector hints_cap(const LetterHint *hints, LetterHint letters) {
    __mmask16 meeting =
        _mm512_kunpackb(hints_meeting(hints + 8, letters), hints_meeting(hints, letters));
    return vector_choose(meeting, vector_of(INT16_MAX), vector_of(INT16_MIN));
}

// A rotation looks only at the low six bits of its count, which are the letter.
static inline uint32_t heads_matching(const WordHead *bucket, const HeadPattern *pattern,
                                      AnagramKey key) {
    __m512i heads = _mm512_loadu_si512(bucket);
    __m512i fits = eight_of(1);
    for (int hook = 0; hook < PATTERN_HOOKS; hook++)
        fits &= _mm512_rorv_epi64(eight_of(pattern->allowed[hook]),
                                  _mm512_srlv_epi64(heads, eight_of(pattern->shifts[hook])));
    return _mm512_mask_cmpeq_epi64_mask(_mm512_test_epi64_mask(fits, fits),
                                        heads & eight_of(pattern->mask),
                                        eight_of(pattern->letters | (key & ~HEAD_LETTERS)));
}

static inline uint32_t blocks_holding(const uint64_t *blocks, const AnagramKey *keys) {
    __m512i all = eight_of(1);
    for (unsigned i = 0; i < PATTERN_BITS; i++)
        all &= _mm512_rorv_epi64(_mm512_loadu_si512(blocks),
                                 _mm512_srli_epi64(_mm512_loadu_si512(keys), 6 * i));
    return _mm512_test_epi64_mask(all, all);
}
