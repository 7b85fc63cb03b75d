// The answer to `show`: the board, the unseen tiles and the CGP, as `info string` lines.
#pragma once

#include "rules/view.h"
#include "util/error.h"

void write_diagram(GString *out, const View *view);
