// Reads one event of a GCG record: >NICK: [RACK] ACTION SCORE TOTAL, and then anything.
#pragma once

#include <string.h>

#include "gcg/record.h"

typedef struct {
    const Rules *rules; // NULL while only the header is read
    GcgRecord *record;
    Board board;
    GPtrArray *long_labels; // the tiles that #tile declares
    int line;
    size_t note_length; // of the last note
    bool in_note;       // so a plain line continues it
    bool is_too_long;
} GcgReader;

// Cuts off the first word in place, and leaves the text at the next.
static inline char *gcg_take_word(char **text) {
    char *word = *text;
    char *end = word + strcspn(word, " ");
    *text = end + strspn(end, " ");
    *end = '\0';
    return word;
}

// The player whose nick and colon start the text, which then moves past them; or -1.
int gcg_take_known_nick(const GcgRecord *record, char **text);

// The text follows the >.
bool gcg_read_event(GcgReader *reader, char *text, GError **error);

// `odd` gets a copy of the text if the rack cannot hold all that it says.
bool gcg_read_rack(const GcgReader *reader, const char *text, Rack *rack, char **odd,
                   GError **error);
