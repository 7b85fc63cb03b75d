// The answer to `show`: the board, the unseen tiles and the CGP, as `info string` lines.
#pragma once

#include "format/error.h"
#include "rules/view.h"

void write_diagram(GString *out, const View *view);
