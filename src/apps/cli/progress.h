// A progress bar on standard error. It is drawn only on a terminal, and honours NO_COLOR.
// One thread at a time may use it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label; // must outlive the bar
    int64_t total;
    int64_t started; // by clock_now()
    int64_t next_draw;
    bool visible;
    bool colour;
    bool may_end_early; // so the time left is unknown, and the status needs its room
} Progress;

Progress progress_start(const char *label, int64_t total);

// Cheap enough to call for every item: it draws a few times a second. `status` may be NULL.
void progress_update(Progress *progress, int64_t done, const char *status);

// For work whose total is known only once it is under way: starts a zeroed bar, and finishes it
// when all is done.
void progress_follow(Progress *progress, const char *label, int64_t done, int64_t total);

// Rubs the bar out, so that other text can be written. A later update draws it again.
void progress_finish(Progress *progress);
