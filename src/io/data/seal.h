// A seal records that a cache and its source were read in full and found right, so that the next
// start need not read them again.
//
// It holds what the system says of both files, including the time of the last change to each. No
// program can set that time, and any write, copy or `touch` moves it. A seal lapses after a day,
// which is what catches a failing disk. A damaged seal merely fails to match.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

typedef struct {
    int64_t device;
    int64_t inode;
    int64_t size;
    int64_t modified; // both in nanoseconds
    int64_t changed;
} Stamp;

typedef struct {
    Stamp cache;
    Stamp source;
    int64_t checked; // when the checking began
} Seal;

// Start one before reading either file.
Seal seal_new(const struct stat *cache, const struct stat *source);

// Whether the file at the path holds a seal of the same two files, which has not lapsed.
bool seal_is_stored(const Seal *seal, const char *path);

// Stores nothing if either file is so new that a further change could get the same time.
void seal_store(const Seal *seal, const char *path);

// Waits until a file that was just written is not too new, where the file system keeps fine times.
void seal_await_next_tick(void);
