// The lines that an engine writes, as a referee reads them. No I/O.
#pragma once

typedef enum {
    REPLY_OTHER, // nothing that a referee acts on
    REPLY_OPTION,
    REPLY_UCGI_OK,
    REPLY_SIU_OK,
    REPLY_READY,
    REPLY_ERROR,
    REPLY_BEST_MOVE,
} ReplyKind;

typedef struct {
    ReplyKind kind;
    // The option's name; the error from its code on; or the move, with a dot after its square
    // even if the engine wrote a space. Otherwise empty. Always printable UTF-8.
    const char *text;
} Reply;

// Takes any bytes, and rewrites them in place: the reply points into the line.
Reply reply_parse(char *line);
