#include "base/random.h"

#include <string.h>

void random_shuffle(Random *random, uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int chosen = random_below(random, last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    const uint8_t *end = next + size;
    for (; end - next >= 8; next += 8) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = (hash ^ (hash >> 29) ^ word) * 0x9E3779B97F4A7C15U;
    }
    for (; next < end; next++)
        hash = hash_combine(hash, *next);
    return hash_combine(hash, size);
}
