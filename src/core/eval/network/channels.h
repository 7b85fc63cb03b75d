// The forward pass's arithmetic on a register full of 16-bit channels, for each instruction set.
#pragma once

#include <stddef.h>
#include <stdint.h>

#if defined(AVX512_KERNEL)
enum { REGISTER_BYTES = 64 };
#elif defined(AVX2_KERNEL)
enum { REGISTER_BYTES = 32 };
#else
enum { REGISTER_BYTES = 16 };
#endif

enum { CHANNELS = REGISTER_BYTES / sizeof(int16_t), ROWS_AT_ONCE = 4 };

// Sums wrap, which trained ones never do. All else reads the channels as signed.
typedef uint16_t Channels __attribute__((vector_size(REGISTER_BYTES), aligned(2), may_alias));
typedef int32_t RowSums __attribute__((vector_size(16), aligned(4), may_alias));

// Each channel times amount / 2^15, rounded.
static inline Channels channels_scale(Channels channels, int16_t amount);

// To the range from 0 to `most`.
static inline Channels channels_clip(Channels channels, int16_t most);

// The dot products of the inputs with the next ROWS_AT_ONCE rows. The width is whole registers.
static inline RowSums rows_times(const int16_t *rows, const int16_t *inputs, int width);

#if defined(AVX2_KERNEL)

#include <immintrin.h>

#ifdef AVX512_KERNEL
typedef __m512i Register;
#define WIDE(name) _mm512_##name

static inline __m256i register_fold(Register sums) {
    return _mm256_add_epi32(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1));
}
#else
typedef __m256i Register;
#define WIDE(name) _mm256_##name

static inline __m256i register_fold(Register sums) {
    return sums;
}
#endif

static inline Channels channels_scale(Channels channels, int16_t amount) {
    return (Channels)WIDE(mulhrs_epi16)((Register)channels, WIDE(set1_epi16)(amount));
}

static inline Channels channels_clip(Channels channels, int16_t most) {
    Register positive = WIDE(max_epi16)((Register)channels, WIDE(set1_epi16)(0));
    return (Channels)WIDE(min_epi16)(positive, WIDE(set1_epi16)(most));
}

static inline RowSums rows_times(const int16_t *rows, const int16_t *inputs, int width) {
    __m256i sums[ROWS_AT_ONCE];
    for (int row = 0; row < ROWS_AT_ONCE; row++) {
        const Channels *weights = (const Channels *)(rows + (ptrdiff_t)row * width);
        Register sum = WIDE(set1_epi16)(0);
        for (int part = 0; part < width / CHANNELS; part++) {
            Register input = (Register)((const Channels *)inputs)[part];
            sum = WIDE(add_epi32)(sum, WIDE(madd_epi16)((Register)weights[part], input));
        }
        sums[row] = register_fold(sum);
    }
    __m256i halves =
        _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]), _mm256_hadd_epi32(sums[2], sums[3]));
    return (RowSums)_mm256_castsi256_si128(halves) + (RowSums)_mm256_extracti128_si256(halves, 1);
}

#elif defined(NEON_KERNEL)

#include <arm_neon.h>

// It saturates where the others wrap, but only if both factors are INT16_MIN, and no amount is.
static inline Channels channels_scale(Channels channels, int16_t amount) {
    return (Channels)vqrdmulhq_n_s16((int16x8_t)channels, amount);
}

static inline Channels channels_clip(Channels channels, int16_t most) {
    return (Channels)vminq_s16(vmaxq_s16((int16x8_t)channels, vdupq_n_s16(0)), vdupq_n_s16(most));
}

static inline RowSums rows_times(const int16_t *rows, const int16_t *inputs, int width) {
    int32x4_t sums[ROWS_AT_ONCE] = {0};
    for (int i = 0; i < width; i += CHANNELS) {
        int16x8_t input = vld1q_s16(inputs + i);
        for (int row = 0; row < ROWS_AT_ONCE; row++) {
            int16x8_t weights = vld1q_s16(rows + (ptrdiff_t)row * width + i);
            sums[row] = vmlal_s16(sums[row], vget_low_s16(weights), vget_low_s16(input));
            sums[row] = vmlal_high_s16(sums[row], weights, input);
        }
    }
    return (RowSums)vpaddq_s32(vpaddq_s32(sums[0], sums[1]), vpaddq_s32(sums[2], sums[3]));
}

#else

typedef int16_t SignedChannels __attribute__((vector_size(REGISTER_BYTES)));
typedef int32_t WideChannels __attribute__((vector_size(2 * REGISTER_BYTES)));

static inline Channels channels_scale(Channels channels, int16_t amount) {
    WideChannels products =
        __builtin_convertvector((SignedChannels)channels, WideChannels) * amount;
    return __builtin_convertvector((products + (1 << 14)) >> 15, Channels);
}

static inline Channels channels_clip(Channels channels, int16_t most) {
    SignedChannels positive = (SignedChannels)channels & ((SignedChannels)channels > 0);
    SignedChannels excess = positive - most;
    return (Channels)(positive - (excess & (excess > 0)));
}

static inline RowSums rows_times(const int16_t *rows, const int16_t *inputs, int width) {
    RowSums sums = {0};
    for (int row = 0; row < ROWS_AT_ONCE; row++) {
        int32_t sum = 0;
        for (int i = 0; i < width; i++)
            sum += rows[(ptrdiff_t)row * width + i] * inputs[i];
        sums[row] = sum;
    }
    return sums;
}

#endif
