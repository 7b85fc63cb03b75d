#include "review/totals.h"

static void clear_totals(void *totals) {
    g_free(((Totals *)totals)->name);
}

GArray *totals_new(void) {
    GArray *players = g_array_new(FALSE, FALSE, sizeof(Totals));
    g_array_set_clear_func(players, clear_totals);
    return players;
}

static void add_turn(Totals *totals, const ReviewedTurn *turn) {
    totals->turns++;
    totals->bingos += move_is_bingo(&turn->turn.move) && !turn->turn.withdrawn && !turn->phonies[0];
    totals->phonies += turn->phonies[0] != NULL;
    if (turn->ungraded)
        return;
    totals->graded++;
    totals->best_moves += turn->grade.was_best;
    totals->points_lost += turn->grade.points_lost;
    totals->win_chance_lost += turn->grade.win_chance_lost;
    totals->missed_bingos += turn->grade.bingo_count > 0;
}

void totals_add_player(Totals *totals, const Review *review, int player) {
    totals->games++;
    totals->score += gcg_total(review->record, player);
    for (int index = 0; index < review_length(review); index++)
        if (review_turn(review, index)->event->player == player)
            add_turn(totals, review_turn(review, index));
}

static Totals *append(GArray *players, const char *name) {
    Totals totals = {.name = g_strdup(name)};
    g_array_append_val(players, totals);
    return &g_array_index(players, Totals, players->len - 1);
}

GArray *totals_of_game(const Review *review) {
    GArray *players = totals_new();
    for (int player = 0; player < 2; player++)
        totals_add_player(append(players, review_player(review, player)), review, player);
    return players;
}

static Totals *find_or_append(GArray *players, const char *name) {
    for (guint index = 0; index < players->len; index++)
        if (g_str_equal(g_array_index(players, Totals, index).name, name))
            return &g_array_index(players, Totals, index);
    return append(players, name);
}

void totals_add_game(GArray *players, const Review *review) {
    for (int player = 0; player < 2; player++)
        totals_add_player(find_or_append(players, review_player(review, player)), review, player);
}

static char *if_graded(const Totals *totals, double figure) {
    return totals->graded ? g_strdup_printf("%.1f", figure) : g_strdup("-");
}

GStrv totals_cells(const Totals *totals) {
    char *cells[] = {
        g_strdup(totals->name),
        g_strdup_printf("%.0f", (double)totals->score / totals->games),
        g_strdup_printf("%d/%d", totals->graded, totals->turns),
        g_strdup_printf("%d", totals->best_moves),
        if_graded(totals, totals->points_lost / totals->games),
        if_graded(totals, totals->points_lost / MAX(1, totals->graded)),
        if_graded(totals, 100 * totals->win_chance_lost / totals->games),
        g_strdup_printf("%d", totals->bingos),
        g_strdup_printf("%d", totals->missed_bingos),
        g_strdup_printf("%d", totals->phonies),
        NULL,
    };
    return g_memdup2(cells, sizeof cells);
}
