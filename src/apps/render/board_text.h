// A board as lines of text for a terminal, with the last play marked.
#pragma once

#include "render/screen.h"
#include "rules/view.h"

enum {
    ROW_NUMBER = 3, // the columns that the row numbers take up
    ROOMY_CELL = 3, // the width at which a premium square can show its name
};

// Each square is `cell` columns wide.
void board_text_write(GString *out, const Screen *screen, const View *view, int cell);
