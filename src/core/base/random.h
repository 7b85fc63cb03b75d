// Seeded random numbers and hashing, the same on every machine.
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

// The SplitMix64 generator. Any state is valid.
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    return scramble(hash + 0x9E3779B97F4A7C15U * (value + 1));
}

// Stream `index` of a seed. Work that takes one stream per item can be shared out in any way.
static inline Random random_stream(uint64_t seed, uint64_t index) {
    return (Random){hash_combine(scramble(seed), index)};
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return scramble(random->state);
}

// A number from 0 to bound - 1.
static inline int random_below(Random *random, int bound) {
    assert(bound > 0);
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

// A number from 0 up to, but not including, 1.
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

void random_shuffle(Random *random, uint8_t *items, int count);

// A fast checksum against accidents; no defence against forgery.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
