#include "review/position.h"

#include "grade/grade_json.h"
#include "notation/cgp.h"
#include "render/html.h"
#include "review/close_up.h"
#include "review/setup.h"
#include "review/wording.h"

static bool read_position(PositionReview *review, const char *text, Catalog *catalog,
                          const Choices *chosen, GError **error) {
    g_autoptr(Cgp) cgp = cgp_parse(text, error);
    if (!cgp)
        return false;
    GcgRecord header = {.lexicon = cgp->lexicon, .tiles = cgp->tiles, .board = cgp->board};
    View *view = &review->view;
    if (!setup_for_record(&header, catalog, chosen, &review->setup, review->warnings, error) ||
        !cgp_to_view(cgp, &review->setup.rules, view, error))
        return false;
    position_deduce_racks(&view->rules, &view->position);
    if (!review->setup.knowledge.lexicon)
        return FAIL(error, ERROR_BAD_INPUT, "%s tiles need a --lexicon",
                    view->rules.alphabet->name);
    if (position_is_over(&view->rules, &view->position))
        return FAIL(error, ERROR_BAD_INPUT, "the game is over");
    return position_rack_known(&view->position, view->position.mover) ||
           FAIL(error, ERROR_BAD_INPUT, "the mover's whole rack is needed");
}

PositionReview *position_review_new(const char *cgp, Catalog *catalog, const Choices *chosen,
                                    const JudgeLimits *limits, GError **error) {
    g_autoptr(PositionReview) review = g_new0(PositionReview, 1);
    review->warnings = g_ptr_array_new_with_free_func(g_free);
    review->limits = *limits;
    if (!read_position(review, cgp, catalog, chosen, error)) {
        error_locate(error, ERROR_BAD_INPUT, "--cgp: ");
        return NULL;
    }
    Player *judge = player_new();
    review->grade = judge_turn(judge, &review->setup.knowledge, &review->view, NULL, limits);
    player_free(judge);
    return g_steal_pointer(&review);
}

void position_review_free(PositionReview *review) {
    g_ptr_array_unref(review->warnings);
    g_free(review);
}

static char *rack_of(const View *view) {
    return spell_tiles(view->rules.alphabet, view_rack(view)->tiles, view_rack(view)->count);
}

static char *title_of(const PositionReview *review) {
    g_autofree char *rack = rack_of(&review->view);
    g_autofree char *situation = word_situation(&review->view, rack);
    return g_strconcat("The mover ", situation, NULL);
}

static char *method_of(const PositionReview *review) {
    g_autofree char *verdict = word_verdict(&review->grade);
    return g_strdup_printf("Judged by %s: %s", review->setup.knowledge.lexicon->name, verdict);
}

void position_write_text(GString *out, const Screen *screen, const PositionReview *review) {
    CloseUp close_up = {&review->view, NULL, &review->grade};
    g_autofree char *title = title_of(review);
    g_autofree char *method = method_of(review);
    g_autofree char *line = word_best_line(&review->view, &review->grade);
    paint(out, screen, INK_BOLD, "%s", title);
    g_string_append_printf(out, "\n%s\n\n", method);
    close_up_write_board(out, screen, &close_up);
    g_string_append_c(out, '\n');
    close_up_write_text(out, screen, &close_up);
    if (line)
        write_wrapped(out, line, screen->columns);
    close_up_write_legend(out, screen);
}

// In the shape of a game of one turn, so that one reader serves for both.
void position_write_json(GString *out, const PositionReview *review) {
    const Knowledge *knowledge = &review->setup.knowledge;
    const View *view = &review->view;
    // clang-format off
    g_autoptr(json_t) position = json_pack("{sn ss ss? si s[ii] so s[{so so si sn sn sn so}]}",
        "file",
        "lexicon", knowledge->lexicon->name,
        "network", knowledge->network ? knowledge->network->name : NULL,
        "plies", review->limits.plies,
        "final_scores", view->position.scores[0], view->position.scores[1],
        "warnings", json_texts((char **)review->warnings->pdata, review->warnings->len),
        "turns",
            "cgp", json_take_text(word_cgp(view, knowledge->lexicon)),
            "rack", json_take_text(rack_of(view)),
            "bag", view->position.bag,
            "move", "score", "recorded_score",
            "grade", grade_json(view, NULL, &review->grade));
    // clang-format on
    json_write(out, position, false);
}

void position_write_page(GString *out, const PositionReview *review) {
    g_autofree char *title = title_of(review);
    g_autofree char *method = method_of(review);
    g_autofree char *line = word_best_line(&review->view, &review->grade);
    html_begin(out, title, CLOSE_UP_STYLE);
    html_element(out, "p", "%s.", method);
    for (guint index = 0; index < review->warnings->len; index++)
        html_element(out, "p class=\"warning\"", "%s", (char *)review->warnings->pdata[index]);
    close_up_write_html(out, &(CloseUp){&review->view, NULL, &review->grade});
    if (line)
        html_element(out, "p", "%s", line);
    html_element(out, "small", "%s", CLOSE_UP_LEGEND);
    html_end(out);
}
