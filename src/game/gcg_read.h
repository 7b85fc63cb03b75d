// Reads a GCG record into its events, just as they were written. Recorded scores are kept apart
// from ours, and whether the moves were legal is left to gcg_replay().
#pragma once

#include "format/error.h"
#include "rules/position.h"

typedef enum {
    GCG_MOVE,       // a play, an exchange or a pass
    GCG_WITHDRAWAL, // of the play just before
    GCG_CHALLENGE_BONUS,
    GCG_TILES_LEFT, // a gain for the other player's, or a loss for one's own
    GCG_TIME_PENALTY,
} GcgEventKind;

typedef struct {
    GcgEventKind kind;
    int line;   // from 1
    int player; // 0 for #player1
    Rack rack;  // may be partial, or empty
    Turn turn;  // of a move, with our score and no ruling
    Rack tiles_left;
    int score; // these two as recorded
    int total;
    char *note; // the notes that follow it, a line each; NULL if there are none
} GcgEvent;

// A text is NULL if its pragma is absent.
typedef struct {
    char *nicks[2];
    char *names[2];
    char *title;
    char *lexicon;
    GArray *events;
} GcgRecord;

// The text is as text_decode() gives it. An error names the line.
GcgRecord *gcg_read(const char *text, const Rules *rules, GError **error);
GcgRecord *gcg_read_file(const char *path, const Rules *rules, GError **error);

void gcg_record_free(GcgRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GcgRecord, gcg_record_free)

// NULL past either end.
static inline GcgEvent *gcg_event(const GcgRecord *record, int index) {
    return (guint)index < record->events->len ? &g_array_index(record->events, GcgEvent, index)
                                              : NULL;
}
