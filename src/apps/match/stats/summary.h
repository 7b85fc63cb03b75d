// The standings of a match, for people and for programs.
#pragma once

#include "match/stats/standings.h"

// Fits 80 columns, unless a name alone is too long. `conditions` joins the heading.
void summary_write_text(GString *out, const Standings *standings, const char *conditions);

void summary_write_json(GString *out, const Standings *standings);
