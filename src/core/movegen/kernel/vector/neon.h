// The operations of portable.h, with NEON.
#pragma once

#include <arm_neon.h>

#include "movegen/kernel/vector/scalar.h"

enum { HALF_WIDTH = VECTOR_WIDTH / 2 };

typedef struct {
    int16x8_t low;
    int16x8_t high;
} Vector;

static const uint16x8_t low_place_bits = {1, 2, 4, 8, 16, 32, 64, 128};

static inline Vector vector_load(const int16_t *numbers) {
    return (Vector){vld1q_s16(numbers), vld1q_s16(numbers + HALF_WIDTH)};
}

static inline void vector_store(int16_t *numbers, Vector vector) {
    vst1q_s16(numbers, vector.low);
    vst1q_s16(numbers + HALF_WIDTH, vector.high);
}

static inline Vector vector_of(int number) {
    int16x8_t half = vdupq_n_s16((int16_t)number);
    return (Vector){half, half};
}

// Sums and products may wrap, which is defined only without a sign.
#define WRAPPING(a, operator, b) (int16x8_t)((uint16x8_t)(a) operator(uint16x8_t)(b))

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){WRAPPING(a.low, +, b.low), WRAPPING(a.high, +, b.high)};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){WRAPPING(a.low, -, b.low), WRAPPING(a.high, -, b.high)};
}

static inline Vector vector_multiply(Vector a, Vector b) {
    return (Vector){WRAPPING(a.low, *, b.low), WRAPPING(a.high, *, b.high)};
}

static inline Vector vector_max(Vector a, Vector b) {
    return (Vector){vmaxq_s16(a.low, b.low), vmaxq_s16(a.high, b.high)};
}

static inline Vector vector_min(Vector a, Vector b) {
    return (Vector){vminq_s16(a.low, b.low), vminq_s16(a.high, b.high)};
}

static inline int vector_highest(Vector vector) {
    return vmaxvq_s16(vmaxq_s16(vector.low, vector.high));
}

static inline Vector vector_choose(uint32_t places, Vector chosen, Vector other) {
    uint16x8_t set = vdupq_n_u16((uint16_t)places);
    return (Vector){
        vbslq_s16(vtstq_u16(set, low_place_bits), chosen.low, other.low),
        vbslq_s16(vtstq_u16(set, low_place_bits << HALF_WIDTH), chosen.high, other.high)};
}

// No instruction gathers a mask into bits, so each place gives its own bit to a sum.
static inline uint32_t vector_reaching(Vector vector, int least) {
    int16x8_t bar = vdupq_n_s16((int16_t)least);
    return vaddvq_u16((vcgeq_s16(vector.low, bar) & low_place_bits) |
                      (vcgeq_s16(vector.high, bar) & low_place_bits << HALF_WIDTH));
}

static inline uint32_t pair_reaching(Vector low, Vector high, int least) {
    return vector_reaching(low, least) | vector_reaching(high, least) << VECTOR_WIDTH;
}

static inline Vector vector_drop_reaching(Vector vector, int least) {
    int16x8_t bar = vdupq_n_s16((int16_t)least);
    int16x8_t lowest = vdupq_n_s16(INT16_MIN);
    return (Vector){vbslq_s16(vcgeq_s16(vector.low, bar), lowest, vector.low),
                    vbslq_s16(vcgeq_s16(vector.high, bar), lowest, vector.high)};
}

static inline Vector vector_look_up(const Bytes table, Vector indices) {
    uint8x16_t found = vqtbl2q_u8(vld1q_u8_x2(table),
                                  (uint8x16_t)vmovn_high_s16(vmovn_s16(indices.low), indices.high));
    return (Vector){(int16x8_t)vmovl_u8(vget_low_u8(found)), (int16x8_t)vmovl_high_u8(found)};
}

// All ones for each of eight hints that shares a letter with `letters`.
static inline uint16x8_t hints_mask(const LetterHint *hints, LetterHint letters) {
    uint32x4_t wanted = vdupq_n_u32(letters);
    return vmovn_high_u32(vmovn_u32(vtstq_u32(vld1q_u32(hints), wanted)),
                          vtstq_u32(vld1q_u32(hints + 4), wanted));
}

static inline uint32_t hints_meeting(const LetterHint *hints, LetterHint letters) {
    return vaddvq_u16(hints_mask(hints, letters) & low_place_bits);
}

static inline Vector hints_cap(const LetterHint *hints, LetterHint letters) {
    return (Vector){(int16x8_t)hints_mask(hints, letters) ^ INT16_MIN,
                    (int16x8_t)hints_mask(hints + HALF_WIDTH, letters) ^ INT16_MIN};
}
