// What the parts of the GCG reader share: gcg_read.c takes lines and pragmas, gcg_read_event.c the
// fields of an event, and gcg_read_tiles.c the racks and moves in them.
#pragma once

#include <string.h>

#include "gcg/record.h"

typedef struct {
    const Rules *rules; // NULL while only the header is read
    GcgRecord *record;
    Board board;
    GPtrArray *long_labels; // the tiles that #tile declares
    int line;
    bool in_note; // so a plain line continues it
} GcgReader;

// Cuts off the first word in place, and leaves the text at the next.
static inline char *gcg_take_word(char **text) {
    char *word = *text;
    char *end = word + strcspn(word, " ");
    *text = end + strspn(end, " ");
    *end = '\0';
    return word;
}

static inline bool gcg_is_keyword(const char *text, const char *keyword) {
    return g_ascii_strcasecmp(text, keyword) == 0;
}

// The player whose nick and colon start the text, which then moves past them; or -1.
int gcg_take_known_nick(const GcgRecord *record, char **text);

// The text follows the >.
bool gcg_read_event(GcgReader *reader, char *text, GError **error);

// `odd` gets a copy of the text if the rack cannot hold all that it says.
bool gcg_read_rack(const GcgReader *reader, const char *text, Rack *rack, char **odd,
                   GError **error);

// The text follows the hyphen, and is empty for a pass.
bool gcg_read_exchange(const GcgReader *reader, const char *text, Turn *turn, GError **error);

bool gcg_read_play(const GcgReader *reader, const char *coordinate, const char *word, Turn *turn,
                   GError **error);

// Where a play is written all in one case that does not fit its rack, lets the rack and the
// recorded score say which of its letters are blanks.
void gcg_settle_blanks(const GcgReader *reader, GcgEvent *play);
