#include "gcg/write.h"
#include "review/game_files.h"
#include "review/output.h"
#include "review/wording.h"

static void remove_our_lines(char **note) {
    g_auto(GStrv) lines = *note ? g_strsplit(*note, "\n", -1) : NULL;
    if (!lines || !lines[0])
        return;
    g_free(g_steal_pointer(note));
    size_t length = 0;
    for (char **line = lines; *line; line++)
        if (!g_str_has_prefix(*line, NOTE_SIGNATURE))
            gcg_note_extend(note, &length, *line);
}

G_GNUC_PRINTF(2, 3)
static void add_line(GcgEvent *event, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = g_strconcat(NOTE_SIGNATURE, text, NULL);
    gcg_note_add(&event->note, line);
}

static void annotate_turn(const Review *review, const ReviewedTurn *turn) {
    const Grade *grade = &turn->grade;
    g_autofree char *best = turn->ungraded ? NULL : spell_move(&turn->view, &grade->best);
    if (turn->ungraded)
        add_line(turn->event, "not graded: %s", ungraded_name(turn->ungraded));
    else if (grade->was_best)
        add_line(turn->event, "nothing is better; wins %.1f%%", 100 * grade->win_chance);
    else if (grade_is_within_noise(grade))
        add_line(turn->event, "about as good as %s %d; wins %.1f%%", best, grade->best.score,
                 100 * grade->win_chance);
    else
        add_line(turn->event, "best is %s %d; loses %.1f points and %.1f%%; wins %.1f%%", best,
                 grade->best.score, grade->points_lost, 100 * grade->win_chance_lost,
                 100 * grade->win_chance);
    g_autofree char *verdict = word_verdict(&turn->grade);
    if (!turn->ungraded && review->limits.plies)
        add_line(turn->event, "%s", verdict);
    g_auto(GStrv) remarks = word_remarks(review, turn);
    for (char **remark = remarks; *remark; remark++)
        add_line(turn->event, "%s", *remark);
}

static void sum_up(GcgEvent *last, const Review *review) {
    g_autoptr(GArray) players = totals_of_game(review);
    for (int player = 0; player < 2; player++) {
        const Totals *totals = &g_array_index(players, Totals, player);
        add_line(last, "%s loses %.1f points and %.1f%% in %d graded turns", totals->name,
                 totals->points_lost, 100 * totals->win_chance_lost, totals->graded);
    }
    g_autofree char *method = word_method(review);
    add_line(last, "%s", method);
    if (review->damage)
        add_line(last, "the original is damaged at %s", review->damage->message);
}

void review_write_gcg(GString *out, Review *review) {
    GcgRecord *record = review->record;
    for (int index = 0; gcg_event(record, index); index++)
        remove_our_lines(&gcg_event(record, index)->note);
    for (int index = 0; index < review_length(review); index++)
        if (review_turn(review, index)->ungraded != UNGRADED_NOT_ASKED)
            annotate_turn(review, review_turn(review, index));
    if (gcg_last_event(record))
        sum_up(gcg_last_event(record), review);
    gcg_write_record(out, record, review->setup.rules.alphabet);
}
