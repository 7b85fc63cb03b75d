// The standings of a match, for people and for programs.
#pragma once

#include "match/stats/standings.h"
#include "render/json.h"

// Fits 80 columns, unless a name alone is too long. `conditions` joins the heading.
void summary_write_text(GString *out, const Standings *standings, const char *conditions);

// Sentences that the page shares with the text. The first says who had the tiles, from a player's
// record against one opponent. The second gives an SPRT's terms, progress and verdict, a line each.
char *summary_describe_luck(const Standings *standings, int first, int second);
GStrv summary_describe_sprt(const Standings *standings);

// Its two bounds, with null for one that is infinite.
json_t *interval_json(Estimate estimate);

json_t *summary_json(const Standings *standings);
void summary_write_json(GString *out, const Standings *standings);
