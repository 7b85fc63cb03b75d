#include "grade/reason.h"

#include <math.h>

#include "game/spelling.h"

enum { SCORE, LEAVE, DEFENCE, NEXT_TURN, FACTORS };

// In points. The last two are means over deals, and a smaller gap there may be luck.
static const double least_gaps[FACTORS] = {1, 1.5, 2, 4};
static const double least_shown = 0.05; // static equity has no noise, and no other causes
static const double least_bingo_gap = 0.05;

typedef struct {
    const View *view;
    Method method;
    const Alternative *better;
    const Alternative *worse;
    double gaps[FACTORS]; // by which `better` is ahead; 0 where it is not worth a word
} Contrast;

static Contrast contrast_of(const View *view, Method method, const Alternative *better,
                            const Alternative *worse) {
    bool leaves_count = method == METHOD_STATIC || method == METHOD_SIMULATION;
    Contrast contrast = {view, method, better, worse,
                         .gaps = {
                             [SCORE] = better->move.score - worse->move.score,
                             [LEAVE] = leaves_count ? better->leave_value - worse->leave_value : 0,
                             [DEFENCE] = worse->forecast.reply.score - better->forecast.reply.score,
                             [NEXT_TURN] = better->forecast.next.score - worse->forecast.next.score,
                         }};
    double *gaps = contrast.gaps;
    for (int factor = 0; factor < FACTORS; factor++)
        if (fabs(gaps[factor]) < (method == METHOD_STATIC ? least_shown : least_gaps[factor]))
            gaps[factor] = 0;
    // A leave shows in the next turn's score, and is not to count twice.
    if (gaps[LEAVE] * gaps[NEXT_TURN] > 0) {
        gaps[LEAVE] = copysign(fmax(fabs(gaps[LEAVE]), fabs(gaps[NEXT_TURN])), gaps[LEAVE]);
        gaps[NEXT_TURN] = 0;
    }
    return contrast;
}

// The factor with the widest gap of that sign, other than `taken`; or FACTORS.
static int widest(const Contrast *contrast, int sign, int taken) {
    int found = FACTORS;
    double most = 0;
    for (int factor = 0; factor < FACTORS; factor++) {
        if (factor != taken && sign * contrast->gaps[factor] > most) {
            most = sign * contrast->gaps[factor];
            found = factor;
        }
    }
    return found;
}

MistakeKind mistake_kind(const View *view, const Grade *grade) {
    if (grade->is_phony)
        return MISTAKE_PHONY;
    if (grade->was_best)
        return NO_MISTAKE;
    if (grade_is_within_noise(grade))
        return MISTAKE_CLOSE_CALL;
    if (grade->bingo_count > 0)
        return MISTAKE_MISSED_BINGO;
    if (view->position.bag == 0 || grade->method == METHOD_PREENDGAME)
        return MISTAKE_ENDGAME;
    if ((grade->best.kind == MOVE_PLAY) != (grade->played.move.kind == MOVE_PLAY))
        return MISTAKE_EXCHANGE;
    const MistakeKind by_factor[FACTORS + 1] = {MISTAKE_SCORE, MISTAKE_LEAVE, MISTAKE_DEFENCE,
                                                MISTAKE_OTHER, MISTAKE_OTHER};
    Contrast contrast = contrast_of(view, grade->method, grade->alternatives, &grade->played);
    return by_factor[widest(&contrast, 1, FACTORS)];
}

const char *mistake_name(MistakeKind kind) {
    return (const char *[MISTAKE_KINDS]){
        [MISTAKE_PHONY] = "phony",
        [MISTAKE_CLOSE_CALL] = "close call",
        [MISTAKE_MISSED_BINGO] = "missed bingo",
        [MISTAKE_ENDGAME] = "endgame",
        [MISTAKE_EXCHANGE] = "exchange",
        [MISTAKE_SCORE] = "score",
        [MISTAKE_LEAVE] = "leave",
        [MISTAKE_DEFENCE] = "defence",
        [MISTAKE_OTHER] = "other",
    }[kind];
}

static char *spell_leave(const View *view, const Move *move) {
    Rack leave = move_leave(move, view_rack(view));
    return leave.count ? spell_tiles(view->rules.alphabet, leave.tiles, leave.count)
                       : g_strdup("nothing");
}

static void write_leave(GString *out, const Contrast *contrast) {
    const Alternative *better = contrast->better;
    const Alternative *worse = contrast->worse;
    g_autofree char *kept = spell_leave(contrast->view, &better->move);
    g_autofree char *other = spell_leave(contrast->view, &worse->move);
    double gap = better->leave_value - worse->leave_value;
    g_string_append_printf(out, "keeps %s instead of %s (a leave worth %.*f %s", kept, other,
                           fabs(gap) < 1, fabs(gap), gap > 0 ? "more" : "less");
    double next = better->forecast.next.score - worse->forecast.next.score;
    if (gap * next > 0 && fabs(next) >= least_gaps[NEXT_TURN])
        g_string_append_printf(out, ", with a next turn of %.0f against %.0f",
                               better->forecast.next.score, worse->forecast.next.score);
    g_string_append_c(out, ')');
}

static void write_defence(GString *out, const Contrast *contrast) {
    const TurnForecast *reply = &contrast->better->forecast.reply;
    const TurnForecast *other = &contrast->worse->forecast.reply;
    bool is_lower = reply->score < other->score;
    g_string_append_printf(out, "%s %.0f instead of %.0f",
                           is_lower ? "holds the reply to" : "allows a reply of", reply->score,
                           other->score);
    double bingos = (other->bingo_chance - reply->bingo_chance) * (is_lower ? 1 : -1);
    if (contrast->method != METHOD_ENDGAME && bingos >= least_bingo_gap)
        g_string_append_printf(out, " (a bingo %.0f%% of the time against %.0f%%)",
                               100 * reply->bingo_chance, 100 * other->bingo_chance);
}

static void write_factor(GString *out, const char *lead_in, const Contrast *contrast, int factor) {
    if (factor == FACTORS)
        return;
    double gap = contrast->gaps[factor];
    g_string_append(out, lead_in);
    if (factor == SCORE)
        g_string_append_printf(out, "scores %.0f %s", fabs(gap), gap > 0 ? "more" : "less");
    else if (factor == LEAVE)
        write_leave(out, contrast);
    else if (factor == DEFENCE)
        write_defence(out, contrast);
    else
        g_string_append_printf(out, "is followed by a turn of %.0f instead of %.0f",
                               contrast->better->forecast.next.score,
                               contrast->worse->forecast.next.score);
}

static void write_margin(GString *out, const View *view, const Alternative *alternative) {
    int margin = position_spread(&view->position) + (int)lround(alternative->points);
    if (margin == 0)
        g_string_append(out, "level");
    else
        g_string_append_printf(out, "%d %s", abs(margin), margin > 0 ? "ahead" : "behind");
}

// What the search found, for when it is the point or when no factor explains it.
static void write_outcome(GString *out, const Contrast *contrast) {
    const Alternative *better = contrast->better;
    const Alternative *worse = contrast->worse;
    bool is_proven = better->is_proven && worse->is_proven;
    double chance = better->win_chance - worse->win_chance;
    double points = better->points - worse->points;
    if (contrast->method == METHOD_ENDGAME) {
        g_string_append(out, is_proven ? " ends the game " : " seems to end the game ");
        write_margin(out, contrast->view, better);
        g_string_append(out, " instead of ");
        write_margin(out, contrast->view, worse);
    } else if (chance >= (points < 1 ? 0.001 : 0.01)) {
        g_string_append_printf(out, " wins %s%.1f%% of the time instead of %.1f%%",
                               is_proven ? "" : "about ", 100 * better->win_chance,
                               100 * worse->win_chance);
    } else if (points >= least_shown) {
        g_string_append_printf(out, " comes out about %.1f points better", points);
    } else {
        g_string_append(out, " is about as good");
    }
}

// The two things most in its favour, and the one most against it.
static void write_contrast(GString *out, const Contrast *contrast) {
    const Position *position = &contrast->view->position;
    const Move *move = &contrast->better->move;
    int first = widest(contrast, 1, FACTORS);
    bool goes_out = position->bag == 0 && move->count == position->held[position->mover];
    bool tells_outcome =
        first == FACTORS || position->bag == 0 || contrast->method == METHOD_PREENDGAME;
    if (goes_out)
        g_string_append(out, " goes out and");
    if (tells_outcome)
        write_outcome(out, contrast);
    if (goes_out)
        return;
    write_factor(out, tells_outcome ? ": it " : " ", contrast, first);
    write_factor(out, " and ", contrast, widest(contrast, 1, first));
    write_factor(out, ", though it ", contrast, widest(contrast, -1, FACTORS));
}

static void write_phony(GString *out, const View *view, const Turn *turn, const Grade *grade) {
    g_autofree char *played = spell_move(view, &turn->move);
    g_autofree char *best = spell_move(view, &grade->best);
    g_string_append_printf(out, "%s %s, and the best valid move was %s", played,
                           turn->withdrawn ? "came off and cost the turn" : "is a phony", best);
    if (grade->best.kind == MOVE_PLAY)
        g_string_append_printf(out, " for %d", grade->best.score);
}

static void write_against_runner_up(GString *out, const View *view, const Grade *grade) {
    const Alternative *first = &grade->alternatives[0];
    const Alternative *second = &grade->alternatives[1];
    g_autofree char *best = spell_move(view, &first->move);
    g_autofree char *other = spell_move(view, &second->move);
    if (alternative_utility(first) <= alternative_utility(second)) {
        g_string_printf(out, "%s is %sas good as %s", best,
                        first->is_proven && second->is_proven ? "" : "about ", other);
        return;
    }
    Contrast contrast = contrast_of(view, grade->method, first, second);
    g_string_printf(out, "Beside %s, %s", other, best);
    write_contrast(out, &contrast);
}

char *grade_reason(const View *view, const Turn *turn, const Grade *grade) {
    if (turn ? grade->was_best || grade_is_within_noise(grade) : grade->alternative_count < 2)
        return NULL;
    GString *out = g_string_new(NULL);
    if (turn && grade->is_phony) {
        write_phony(out, view, turn, grade);
    } else if (turn) {
        g_autofree char *best = spell_move(view, &grade->best);
        Contrast contrast = contrast_of(view, grade->method, grade->alternatives, &grade->played);
        g_string_append(out, best);
        write_contrast(out, &contrast);
    } else {
        write_against_runner_up(out, view, grade);
    }
    g_string_append_c(out, '.');
    return g_string_free(out, FALSE);
}
