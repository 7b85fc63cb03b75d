// The `go` command: a mode and limits, read into a Request.
#pragma once

#include "player/player.h"
#include "protocol/command.h"

// Words of the command, which must outlive them.
typedef struct {
    char *const *words;
    int count;
} MoveWords;

typedef struct {
    Request request;
    unsigned limits_given; // LimitFlags
    MoveWords only_moves;
    MoveWords extra_moves;
    GSList *unknown; // words that mean nothing to us
} Go;

// Starts from `defaults`. `mover` is 0 or 1, and picks the clock. Clear `go` even on failure.
bool go_parse(char *const *words, const Request *defaults, int mover, Go *go, GError **error);
void go_clear(Go *go);

// Reads `searchmoves` and `alsosearchmoves` into the request. The mover must be able to make each
// from the tiles known.
bool go_read_moves(Go *go, const View *view, const Lexicon *lexicon, GError **error);

// An `ignored` line for each unknown word, and for each limit given that is not honoured.
void go_write_ignored(GString *out, const Go *go, unsigned honoured);

const char *mode_name(Mode mode);
