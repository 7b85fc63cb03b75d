// A GCG record in memory: its events just as they were written, with the recorded scores kept
// apart from ours. Every text in it is valid UTF-8 with no control character, except the line
// ends in a note.
#pragma once

#include "rules/view.h"
#include "util/error.h"

// The note on a pass that was no choice, but the price of challenging a valid play.
#define GCG_LOST_CHALLENGE "#unsuccessful-challenge"

// MAGPIE refuses a #lexicon that it has not heard of, and any unknown pragma. So a word list that
// is not well known is named by a pragma that starts with this.
#define GCG_DESCRIBED_LEXICON "description Played with #lexicon "

// Two more of that kind. The first gives a CGP, for a game that has other rules than the standard
// ones or does not start on an empty board. The second counts the moves that an opening dictated.
#define GCG_START "description jackdaw-start "
#define GCG_GIVEN_TURNS "description jackdaw-opening-moves "

// It also refuses a note before the first event, which is written as one of these.
#define GCG_DESCRIBED_NOTE "description #note"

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
    bool lacks_total; // so `total` is the one before plus the score
    char *note;       // the notes that follow it, a line each; NULL if there are none
    // The two racks as written, if a Rack cannot hold them: too many tiles, or unknown ones.
    char *odd_rack;
    char *odd_tiles_left;
} GcgEvent;

// A text is NULL if its pragma is absent.
typedef struct {
    char *nicks[2];
    char *names[2];
    char *title;
    char *lexicon; // these three are names, never paths
    char *tiles;
    char *board;
    char *game_type;
    bool lexicon_is_described;
    GPtrArray *other_pragmas; // each without its #
    View *start;              // from one of those, or NULL; player 1 is on turn
    int given_turns;          // likewise, or 0
    char *note;               // before the first event
    GArray *events;
    Rack racks[2];           // after the last event
    bool rack_is_implied[2]; // by #incomplete, and not given by #rack1 or #rack2
    char *incomplete;        // what follows #incomplete, which finished games carry too
    GArray *warnings;        // of GcgWarning, from reading it
} GcgRecord;

typedef struct {
    int line;
    char *text;
} GcgWarning;

GcgRecord *gcg_record_new(void);
void gcg_record_free(GcgRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GcgRecord, gcg_record_free)

void gcg_event_clear(GcgEvent *event);

// NULL past either end.
static inline GcgEvent *gcg_event(const GcgRecord *record, int index) {
    return (guint)index < record->events->len ? &g_array_index(record->events, GcgEvent, index)
                                              : NULL;
}

static inline GcgEvent *gcg_last_event(const GcgRecord *record) {
    return gcg_event(record, (int)record->events->len - 1);
}

// The position before the first event, with whichever rules the record changes.
View gcg_start(const GcgRecord *record, const Rules *rules);

// The name, or else the nick, or else NULL.
char *gcg_player_name(const GcgRecord *record, int player);

// Whether a line scores the tiles left, which only a finished game has.
bool gcg_counts_tiles_left(const GcgRecord *record);

// The player's score before the first event, and last recorded total.
int gcg_first_total(const GcgRecord *record, int player);
int gcg_total(const GcgRecord *record, int player);

// Adds a line to a note, which may be NULL.
void gcg_note_add(char **note, const char *line);

// The same for many lines in a row, keeping the note's length so that it is not measured for each.
void gcg_note_extend(char **note, size_t *length, const char *line);

// A copy of any bytes that is fit for one line of a record.
char *gcg_clean_text(const char *text);

// Keeps the list in the order of its lines. Does nothing if it is NULL.
void gcg_warn(GArray *warnings, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
