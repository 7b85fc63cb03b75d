// The plots of a report. Each appends one whole SVG, which may be saved as a file or put in a page.
// A player has the same colour in all of them.
#pragma once

#include "report/quality.h"
#include "report/stats.h"

// With its interval, as games add up. Of two players only the first is shown: the other mirrors it.
void plot_win_rate(GString *out, const ReportStats *stats);

void plot_scores(GString *out, const ReportStats *stats);
void plot_bingos(GString *out, const ReportStats *stats);
void plot_stuck_tiles(GString *out, const ReportStats *stats);

void plot_time(GString *out, const Standings *standings);
void plot_memory(GString *out, const Standings *standings);

// Two of them: for points, and for the win chance.
void plot_losses(GString *out, const Standings *standings, const Quality *quality);
