// One graded turn at close range: its board, its alternatives side by side, and why the best is.
#pragma once

#include "grade/grade.h"
#include "render/board_svg.h"
#include "render/screen.h"

#define CLOSE_UP_STYLE                                                             \
    BOARD_SVG_STYLE                                                                \
    ".boards { display: grid; gap: 1em; grid-template-columns: 1fr 1fr; }\n"       \
    "figure { margin: 0; } figcaption { font-size: 13px; text-align: center; }\n"  \
    "p, figcaption { overflow-wrap: anywhere; } .reason { color: #111827; }\n"     \
    "@media (max-width: 560px) {\n"                                                \
    "  .boards { grid-template-columns: 1fr; }\n"                                  \
    "  th, td { white-space: normal; padding: 0.35em 0.25em; font-size: 12px; }\n" \
    "  .alternatives tr > :is(:nth-child(4), :nth-child(5)) { display: none; }\n"  \
    "}\n"

// What the columns of the alternatives are, for once on a page.
#define CLOSE_UP_LEGEND                                                                         \
    "worth: the leave's value; gain: points up to where the search stops; reply and next: the " \
    "mean scores of the next two turns; bingo%: that the reply is one; !: proven"

typedef struct {
    const View *view;
    const Turn *turn;   // NULL for a position with no move played
    const Grade *grade; // NULL if it has none
} CloseUp;

// Each is to be freed. The first is "holds AEINRST at 61 to 106, with 72 in the bag", less the
// rack if that is empty. The second is the move played, in the protocol's notation.
char *word_situation(const View *view, const char *rack);
char *word_turn(const View *view, const Turn *turn);

// As text: the board, and apart from it the sentence and the alternatives, which need a grade.
void close_up_write_board(GString *out, const Screen *screen, const CloseUp *close_up);
void close_up_write_text(GString *out, const Screen *screen, const CloseUp *close_up);
void close_up_write_legend(GString *out, const Screen *screen);

void close_up_write_html(GString *out, const CloseUp *close_up);
