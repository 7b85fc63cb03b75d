#include "protocol/results.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "notation/moves.h"
#include "util/text.h"

// Whatever the locale, the point is a dot; and there is no -0.0.
static void write_number(GString *out, const char *key, const char *format, double value) {
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = g_ascii_formatd(buffer, sizeof buffer, format, value);
    bool is_zero = text[strspn(text, "-0.")] == '\0';
    g_string_append_printf(out, " %s %s", key, text + (is_zero && *text == '-'));
}

static void write_tenths(GString *out, const char *key, double value) {
    write_number(out, key, "%.1f", value);
}

static void start_line(GString *out, const char *start, const View *view, const Move *move) {
    g_string_append(out, start);
    move_write(out, view->rules.alphabet, &view->position.board, move);
}

static void end_line(GString *out, int index) {
    g_string_append_printf(out, " rank %d\n", index + 1);
}

static void write_leave(GString *out, const View *view, const Rack *leave) {
    g_string_append(out, leave->count ? " leave " : " leave -");
    rack_write(out, view->rules.alphabet, leave);
}

double shown_percent(double chance, bool is_proven) {
    bool is_certain = is_proven && (chance == 0 || chance == 1);
    return is_certain ? 100 * chance : CLAMP(100 * chance, 0.1, 99.9);
}

void write_provenance(GString *out, const Knowledge *knowledge) {
    g_string_append(out, "info string provenance engine=Jackdaw/" JACKDAW_VERSION " leaves=");
    g_string_append(out, knowledge->leaves->name);
    g_string_append(g_string_append(out, " winpct="), knowledge->wins->name);
    g_string_append(g_string_append(out, " lexicon="), knowledge->lexicon->name);
    g_string_append(g_string_append(out, " network="),
                    knowledge->network ? knowledge->network->name : "none");
    g_string_append_c(out, '\n');
}

void write_gen_lines(GString *out, const View *view, const Move *moves, int count) {
    for (int i = 0; i < count; i++) {
        Rack leave = move_leave(&moves[i], view_rack(view));
        start_line(out, "info gen move ", view, &moves[i]);
        g_string_append_printf(out, " score %d", moves[i].score);
        write_tenths(out, "eq", equity_to_points(moves[i].equity));
        write_leave(out, view, &leave);
        end_line(out, i);
    }
}

void write_sim_lines(GString *out, const View *view, const SimLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        start_line(out, "info sim move ", view, &lines[i].move);
        write_tenths(out, "wp", shown_percent(lines[i].win, false));
        write_tenths(out, "wpse", 100 * lines[i].win_error);
        write_tenths(out, "eq", lines[i].equity);
        write_tenths(out, "eqse", lines[i].equity_error);
        g_string_append_printf(out, " iters %d", lines[i].iterations);
        end_line(out, i);
    }
}

static void write_variation(GString *out, const View *view, const EndgameLine *line) {
    Board board = view->position.board;
    g_string_append(out, " pv");
    for (int i = 0; i < line->length; i++) {
        g_string_append_c(out, ' ');
        move_write(out, view->rules.alphabet, &board, &line->moves[i]);
        board_play(&board, &line->moves[i]);
    }
}

void write_endgame_lines(GString *out, const View *view, const EndgameLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        g_string_append_printf(out, "info endgame depth %d score spread %+d exact %d rank %d",
                               lines[i].depth, lines[i].spread, lines[i].exact, i + 1);
        write_variation(out, view, &lines[i]);
        g_string_append_c(out, '\n');
    }
}

static void write_draws(GString *out, const View *view, const PegLine *line, const char *key,
                        Outcome outcome) {
    const char *separator = "";
    g_string_append(out, key);
    for (int i = 0; i < line->draw_count; i++) {
        const PegDraw *draw = &line->draws[i];
        if (draw->outcome != outcome)
            continue;
        g_string_append(out, separator);
        tiles_write(out, view->rules.alphabet, draw->tiles, draw->count);
        separator = "|";
    }
}

// Unless they meet, the bounds are rounded outwards, so that they stay true.
static void write_bounds(GString *out, const PegLine *line) {
    const double slack = 1e-9;
    double least = floor(1000 * line->least_win + slack);
    double most = ceil(1000 * line->most_win - slack);
    write_tenths(out, "wpmin", line->exact ? shown_percent(line->win, true) : least / 10);
    write_tenths(out, "wpmax", line->exact ? shown_percent(line->win, true) : most / 10);
}

void write_peg_lines(GString *out, const View *view, const PegLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        start_line(out, "info peg move ", view, &lines[i].move);
        write_draws(out, view, &lines[i], " w:", OUTCOME_WIN);
        write_draws(out, view, &lines[i], " d:", OUTCOME_TIE);
        write_draws(out, view, &lines[i], " l:", OUTCOME_LOSS);
        g_string_append_printf(out, " spread %+ld", lround(lines[i].spread));
        write_tenths(out, "wp", shown_percent(lines[i].win, lines[i].exact));
        g_string_append_printf(out, " exact %d", lines[i].exact);
        write_bounds(out, &lines[i]);
        g_string_append_printf(out, " unproven %d spreadexact %d provenbest %d",
                               lines[i].unproven_draws, lines[i].spread_is_exact, lines[i].is_best);
        end_line(out, i);
    }
}

void write_infer_lines(GString *out, const View *view, const InferLine *lines, int count) {
    for (int i = 0; i < count; i++) {
        g_string_append(out, "info infer");
        write_leave(out, view, &lines[i].leave);
        write_number(out, "prob", "%.6f", lines[i].probability);
        end_line(out, i);
    }
}

void write_effort(GString *out, int64_t nanoseconds, int64_t nodes) {
    double seconds = (double)MAX(nanoseconds, 1) / NS_PER_SECOND;
    text_append_number(g_string_append(out, "info time "), nanoseconds / NS_PER_MS);
    text_append_number(g_string_append(out, " nodes "), nodes);
    text_append_number(g_string_append(out, " nps "), (uint64_t)((double)nodes / seconds));
    g_string_append_c(out, '\n');
}

void write_best_move(GString *out, const View *view, const Move *move) {
    start_line(out, "bestmove ", view, move);
    g_string_append_c(out, '\n');
}

void write_no_best_move(GString *out) {
    g_string_append(out, "bestmove none\n");
}
