// Sixteen 16-bit numbers at a time. Only the headers in vector/ hold the generator's code for one
// kind of CPU.
#pragma once

#include "movegen/kernel/work.h"

#if defined(AVX512_KERNEL)
#include "movegen/kernel/vector/avx512.h"
#elif defined(AVX2_KERNEL)
#include "movegen/kernel/vector/avx2.h"
#elif defined(NEON_KERNEL)
#include "movegen/kernel/vector/neon.h"
#else
#include "movegen/kernel/vector/portable.h"
#endif

static inline SpanSet rows_reaching(const Vector rows[RACK_SIZE], int least) {
    uint64_t second = pair_reaching(rows[2], rows[3], least);
    uint64_t fourth = vector_reaching(rows[6], least);
    return (SpanSet){{pair_reaching(rows[0], rows[1], least) | second << 2 * VECTOR_WIDTH,
                      pair_reaching(rows[4], rows[5], least) | fourth << 2 * VECTOR_WIDTH}};
}

// At the places in the set, raises `highest` to `numbers`.
static inline Vector vector_raise(uint32_t places, Vector numbers, Vector highest) {
    return vector_max(highest, vector_choose(places, numbers, vector_of(INT16_MIN)));
}

static inline LetterHint hint_of(LetterSet letters) {
    return (LetterHint)(letters | letters >> 32);
}
