// A board as SVG, for a page that has BOARD_SVG_STYLE.
#pragma once

#include <glib.h>

#include "rules/view.h"

#define BOARD_SVG_STYLE                                                             \
    ".board { width: 100%; font: 600 6.5px system-ui, sans-serif; fill: #1f2937;\n" \
    "         text-anchor: middle; }\n"                                             \
    ".board .edge { font-size: 4.5px; font-weight: 400; fill: #6b7280; }\n"         \
    ".board .blank { fill: #b91c1c; } .board .long { font-size: 4px; }\n"

// The tiles of the move, if it is a play, are put on in `colour`.
void board_svg_write(GString *out, const View *view, const Move *move, const char *colour);
