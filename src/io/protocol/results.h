// The lines that answer `go`. Each function appends whole lines, and numbers a list from rank 1.
#pragma once

#include "eval/knowledge.h"
#include "rules/view.h"
#include "search/reporter.h"
#include "util/error.h"

// For showing to a tenth. Only a proof gives 0 or 100.
double shown_percent(double chance, bool is_proven);

void write_provenance(GString *out, const Knowledge *knowledge);

void write_gen_lines(GString *out, const View *view, const Move *moves, int count);
void write_sim_lines(GString *out, const View *view, const SimLine *lines, int count);
void write_endgame_lines(GString *out, const View *view, const EndgameLine *lines, int count);
void write_peg_lines(GString *out, const View *view, const PegLine *lines, int count);
void write_infer_lines(GString *out, const View *view, const InferLine *lines, int count);

void write_effort(GString *out, int64_t nanoseconds, int64_t nodes);

void write_best_move(GString *out, const View *view, const Move *move);
void write_no_best_move(GString *out);
