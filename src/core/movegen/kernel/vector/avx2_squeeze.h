// squeeze_lane() with AVX2, eight squares at a step.
#pragma once

enum { SQUARES_AT_ONCE = 8 };

// Those of eight places that are in the set, lowest first. Some processors with AVX2 are slow at
// pext, so this takes a table.
static inline __m128i places_in_order(uint32_t places) {
    static const uint32_t of_four[] = {0,      0,        1,        0x0100,    2,      0x0200,
                                       0x0201, 0x020100, 3,        0x0300,    0x0301, 0x030100,
                                       0x0302, 0x030200, 0x030201, 0x03020100};
    uint64_t upper = of_four[places >> 4] + 0x04040404;
    uint64_t both = of_four[places & 15] | upper << 8 * count_bits(places & 15);
    return _mm_cvtepu8_epi16(_mm_cvtsi64_si128((int64_t)both));
}

static inline Vector hints_of(const LetterSet *sets) {
    Vector low = vector_load(sets);
    Vector high = vector_load(sets + SQUARES_AT_ONCE / 2);
    Vector woven = _mm256_blend_epi32(low | _mm256_srli_epi64(low, 32),
                                      high | _mm256_slli_epi64(high, 32), 0xAA);
    return _mm256_permutevar8x32_epi32(woven, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
}

static inline Vector hints_at(const LetterHint *by_pair, uint32_t beside_runs, int first) {
    Vector pairs = _mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)(by_pair + pair_of(first))));
    Vector signs = _mm256_sllv_epi32(_mm256_set1_epi32((int)(beside_runs >> first)),
                                     _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24));
    return _mm256_shuffle_epi32(pairs, _MM_SHUFFLE(2, 2, 0, 0)) & _mm256_srai_epi32(signs, 31);
}

static inline void store_eight(int16_t *to, __m128i numbers) {
    _mm_storeu_si128((void *)to, numbers);
}

static inline __m128i pick_bytes(const uint8_t *table, __m128i order) {
    return _mm_shuffle_epi8(_mm_loadl_epi64((const void *)table),
                            order | _mm_set1_epi16(INT16_MIN));
}

static inline __m128i pick_numbers(const int16_t *table, __m128i order) {
    __m128i doubled = _mm_mullo_epi16(order, _mm_set1_epi16(0x0202));
    return _mm_shuffle_epi8(_mm_loadu_si128((const void *)table), doubled | _mm_set1_epi16(0x0100));
}

static inline void store_hints(LetterHint *to, Vector hints, __m128i order) {
    _mm256_storeu_si256((void *)to,
                        _mm256_permutevar8x32_epi32(hints, _mm256_cvtepu16_epi32(order)));
}

// A step may read from the end of one table of Checks into the next, and makes no use of that. What
// it stores beyond its own squares is written over, or is in no span.
static inline void squeeze_lane(const Grid *grid, int lane, SqueezedLane *restrict squeezed,
                                Spans *restrict spans) {
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    int size = layout->size;
    SquareSet occupied = grid->board.occupied[lane];
    uint32_t empties = ~occupied & (uint32_t)bits_below(size + 1);
    size_t count = 0;
    for (int first = 0; first <= size; first += SQUARES_AT_ONCE) {
        uint8_t places = (uint8_t)(empties >> first);
        __m128i order = places_in_order(places);
        Vector inner = hints_of(checks->allowed + first) &
                       ~hints_at(checks->cannot_precede, occupied >> 1, first);
        store_hints(spans->inner + count, inner, order);
        store_hints(spans->first + count,
                    inner & ~hints_at(checks->cannot_follow, occupied << 1, first), order);
        store_eight(spans->edges + 1 + count, _mm_add_epi16(order, _mm_set1_epi16((int16_t)first)));
        store_eight(squeezed->letter_premium + count,
                    pick_bytes(layout->letter_premiums[lane] + first, order));
        store_eight(squeezed->word_premium + count,
                    pick_bytes(layout->word_premiums[lane] + first, order));
        store_eight(squeezed->cross_premium + count,
                    pick_bytes(checks->cross_premiums + first, order));
        store_eight(squeezed->tally_before + count, pick_bytes(checks->tallies + first, order));
        store_eight(squeezed->cross_points + count,
                    pick_numbers(checks->cross_points + first, order));
        store_eight(squeezed->points_before + count,
                    pick_numbers(checks->run_points + first, order));
        count += count_bits(places);
    }
    spans->edges[0] = -1;
    spans->empty_count = (int)--count;
    memset(spans->inner + count, 0, VECTOR_WIDTH * sizeof(LetterHint));
    memset(spans->first + count, 0, VECTOR_WIDTH * sizeof(LetterHint));
}
