// squeeze_lane() with AVX-512, where a whole lane fits in a register. It has no loop over squares,
// so one lane's cache misses overlap with the next's.
#pragma once

enum { SETS_AT_ONCE = 8 };

static inline __m512i pick_bytes(const Bytes table, __m512i squares) {
    return _mm512_maskz_permutexvar_epi8(0x5555555555555555, squares,
                                         _mm512_castsi256_si512(vector_load(table)));
}

static inline __m512i pick_numbers(const int16_t *table, int count, __m512i squares) {
    return _mm512_permutexvar_epi16(squares,
                                    _mm512_maskz_loadu_epi16((__mmask32)bits_below(count), table));
}

// As hint_of(), for up to sixteen sets.
static inline __m512i hints_of(const LetterSet *sets, uint32_t places) {
    const __m512i evens =
        _mm512_set_epi32(30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0);
    __m512i low = _mm512_maskz_loadu_epi64((__mmask8)places, sets);
    __m512i high =
        _mm512_maskz_loadu_epi64((__mmask8)(places >> SETS_AT_ONCE), sets + SETS_AT_ONCE);
    return _mm512_permutex2var_epi32(low | _mm512_srli_epi64(low, 32), evens,
                                     high | _mm512_srli_epi64(high, 32));
}

// As hint_at(), for sixteen squares from the first.
static inline __m512i hints_at(const LetterHint *by_pair, uint32_t beside_runs, int first) {
    const __m512i pairs = _mm512_set_epi32(7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0);
    return _mm512_maskz_permutexvar_epi32(
        (__mmask16)(beside_runs >> first),
        _mm512_add_epi32(pairs, _mm512_set1_epi32(pair_of(first))),
        _mm512_maskz_loadu_epi32((__mmask16)bits_below(PAIRS), by_pair));
}

// Each store ends in zeros, which the next writes over.
static inline void squeeze_hints(const Checks *checks, uint32_t occupied, uint32_t empties,
                                 Spans *spans) {
    int count = 0;
    UNROLLED
    for (int first = 0; first < MAX_SIZE; first += VECTOR_WIDTH) {
        __mmask16 places = (__mmask16)(empties >> first);
        __m512i inner = hints_of(checks->allowed + first, places) &
                        ~hints_at(checks->cannot_precede, occupied >> 1, first);
        __m512i starting = inner & ~hints_at(checks->cannot_follow, occupied << 1, first);
        _mm512_storeu_si512(spans->inner + count, _mm512_maskz_compress_epi32(places, inner));
        _mm512_storeu_si512(spans->first + count, _mm512_maskz_compress_epi32(places, starting));
        count += count_bits(places);
    }
    if (empties >> VECTOR_WIDTH) {
        memset(spans->inner + count, 0, VECTOR_WIDTH * sizeof(LetterHint));
        memset(spans->first + count, 0, VECTOR_WIDTH * sizeof(LetterHint));
    }
}

static inline void squeeze_lane(const Grid *grid, int lane, SqueezedLane *squeezed, Spans *spans) {
    _Static_assert(MAX_SIZE <= 24, "every square has its number");
    static const int16_t in_order[2 * VECTOR_WIDTH] = {
        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23};
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    uint32_t empties = ~grid->board.occupied[lane] & (uint32_t)bits_below(layout->size);
    __m512i squares = _mm512_mask_compress_epi16(_mm512_set1_epi16((int16_t)layout->size), empties,
                                                 _mm512_loadu_si512(in_order));
    _mm512_storeu_si512(squeezed->letter_premium,
                        pick_bytes(layout->letter_premiums[lane], squares));
    _mm512_storeu_si512(squeezed->word_premium, pick_bytes(layout->word_premiums[lane], squares));
    _mm512_storeu_si512(squeezed->cross_premium, pick_bytes(checks->cross_premiums, squares));
    _mm512_storeu_si512(squeezed->tally_before, pick_bytes(checks->tallies, squares));
    _mm512_storeu_si512(squeezed->cross_points,
                        pick_numbers(checks->cross_points, MAX_SIZE, squares));
    _mm512_storeu_si512(squeezed->points_before,
                        pick_numbers(checks->run_points, MAX_SIZE + 1, squares));
    spans->edges[0] = -1;
    _mm512_storeu_si512(spans->edges + 1, squares);
    spans->empty_count = count_bits(empties);
    squeeze_hints(checks, grid->board.occupied[lane], empties, spans);
}
