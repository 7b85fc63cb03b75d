// What a stream can show, and text laid out in colour for it.
#pragma once

#include <stdio.h>

#include "util/text.h"

typedef struct {
    bool is_terminal;
    bool can_redraw; // a terminal, and not a dumb one
    bool colour;     // likewise, unless NO_COLOR is set
    int columns;
} Screen;

Screen screen_of(FILE *stream);

// An ink is the parameters of an SGR sequence. Those with a background name a foreground too, so
// that they read on light and dark terminals alike.
#define INK_NONE ""
#define INK_BOLD "1"
#define INK_FAINT "2"
#define INK_TILE "1;38;5;16;48;5;223"
#define INK_NEW_TILE "1;38;5;16;48;5;220"

// An empty square's ink, and its name: 2L, 3W and so on, or a dot.
const char *premium_ink(int letter_premium, int word_premium);
char *premium_name(int letter_premium, int word_premium);

// Both leave the ink out if the screen has no colour. The second centres the text.
void paint(GString *out, const Screen *screen, const char *ink, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void paint_cell(GString *out, const Screen *screen, const char *ink, const char *text, int width);

void write_spaces(GString *out, int count);

// Appends the text and then spaces, to fill the width.
void write_padded(GString *out, const char *text, int width);

// Appends whole lines, broken at spaces where they would pass the width.
void write_wrapped(GString *out, const char *text, int width);

// Writes to standard output at once, and empties the text.
void screen_print(GString *text);
