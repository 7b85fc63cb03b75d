#include "review/wording.h"

#include "notation/cgp.h"

#define ADD(texts, ...) g_ptr_array_add(texts, g_strdup_printf(__VA_ARGS__))

const char *ungraded_name(Ungraded ungraded) {
    return (const char *[UNGRADED_REASONS]){
        [UNGRADED_PARTIAL_RACK] = "partial rack",      [UNGRADED_HIDDEN_EXCHANGE] = "tiles unknown",
        [UNGRADED_ILLEGAL_EXCHANGE] = "bag too small", [UNGRADED_SURPLUS_TILE] = "tile too many",
        [UNGRADED_LOST_CHALLENGE] = "lost challenge",  [UNGRADED_GAME_OVER] = "game over",
        [UNGRADED_NO_LEXICON] = "no word list",        [UNGRADED_NOT_ASKED] = "not asked",
    }[ungraded];
}

char *word_verdict(const Grade *grade) {
    const char *names[] = {"static equity", "simulation", "pre-endgame", "endgame"};
    return g_strdup_printf("%s, %s%s", names[grade->method],
                           grade->is_exact               ? "proven"
                           : grade->win_chance_is_proven ? "its own chance proven"
                                                         : "estimated",
                           grade_is_within_noise(grade) ? ", too close to call" : "");
}

char *word_result(const Review *review) {
    return g_strdup_printf("%s %d, %s %d%s", review_player(review, 0), gcg_total(review->record, 0),
                           review_player(review, 1), gcg_total(review->record, 1),
                           review->damage        ? " (damaged)"
                           : review->is_finished ? ""
                                                 : " (unfinished)");
}

char *word_method(const Review *review) {
    const Lexicon *lexicon = review->setup.knowledge.lexicon;
    if (!lexicon)
        return g_strdup("Not graded, for want of a word list");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Judged by %s", lexicon->name);
    const char *named = review->record->lexicon;
    if (!named || !*named)
        g_string_append(text, " (the record names no word list)");
    else if (g_ascii_strcasecmp(named, lexicon->name) != 0)
        g_string_append_printf(text, " (the record names %s)", named);
    if (!review->limits.plies)
        g_string_append(text, " and static equity");
    else
        g_string_append_printf(text, " and %d-ply simulation%s", review->limits.plies,
                               review->setup.knowledge.network ? " with the network" : "");
    return g_string_free(text, FALSE);
}

char *word_rack(const ReviewedTurn *turn) {
    const GcgEvent *event = turn->event;
    return event->odd_rack
               ? g_strdup(event->odd_rack)
               : spell_tiles(turn->view.rules.alphabet, event->rack.tiles, event->rack.count);
}

char *word_cgp(const View *view, const Lexicon *lexicon) {
    GString *text = g_string_new(NULL);
    if (lexicon)
        cgp_write_whole(text, view, lexicon->name);
    else
        cgp_write(text, view);
    return g_string_free(text, FALSE);
}

char *word_best_line(const View *view, const Grade *grade) {
    g_auto(GStrv) moves = spell_moves(view, grade->best_line.moves, grade->best_line.length);
    g_autofree char *line = g_strjoinv(" ", moves);
    return *line ? g_strdup_printf("%s: %s (%+d)",
                                   grade->is_exact ? "best line" : "best line found, unproven",
                                   line, grade->best_line.spread)
                 : NULL;
}

char *word_turn_heading(const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    g_autofree char *rack = word_rack(turn);
    g_autofree char *situation = word_situation(&turn->view, rack);
    return g_strdup_printf("Turn %d: %s %s", index + 1, review_player(review, turn->event->player),
                           situation);
}

static void remark_on_words(GPtrArray *remarks, const Review *review, const ReviewedTurn *turn) {
    g_autofree char *phonies = g_strjoinv(", ", turn->phonies);
    if (*phonies)
        ADD(remarks, "phony: %s (not in %s), %s", phonies, review->setup.knowledge.lexicon->name,
            turn->turn.withdrawn ? "challenged off" : "which stayed");
    else if (turn->turn.withdrawn)
        ADD(remarks, "challenged off");
    if (turn->turn.bonus)
        ADD(remarks, "challenged, for %d more", turn->turn.bonus);
    if (turn->event->score != turn->turn.move.score)
        ADD(remarks, "recorded as %d", turn->event->score);
}

static void remark_on_bingos(GPtrArray *remarks, const ReviewedTurn *turn) {
    if (turn->grade.bingo_count == 0)
        return;
    GString *text = g_string_new("missed bingo:");
    for (int index = 0; index < turn->grade.bingo_count; index++) {
        const Move *bingo = &turn->grade.bingos[index];
        g_autofree char *move = spell_move(&turn->view, bingo);
        g_string_append_printf(text, "%s %s %d", index ? "," : "", move, bingo->score);
    }
    g_ptr_array_add(remarks, g_string_free(text, FALSE));
}

static void remark_on_endgame(GPtrArray *remarks, const ReviewedTurn *turn) {
    const Grade *grade = &turn->grade;
    if (grade->best_line.length > 0 && !(grade->was_best && grade->is_exact))
        g_ptr_array_add(remarks, word_best_line(&turn->view, grade));
}

GStrv word_remarks(const Review *review, const ReviewedTurn *turn) {
    GPtrArray *remarks = g_ptr_array_new();
    remark_on_words(remarks, review, turn);
    remark_on_bingos(remarks, turn);
    remark_on_endgame(remarks, turn);
    g_ptr_array_add(remarks, NULL);
    return (GStrv)g_ptr_array_free(remarks, FALSE);
}
