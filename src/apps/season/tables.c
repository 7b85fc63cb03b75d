#include "season/tables.h"

#include "review/wording.h"

#define ADD(texts, ...) g_ptr_array_add(texts, g_strdup_printf(__VA_ARGS__))
#define ADD_ROW(table, ...) \
    text_table_add_row(     \
        table, g_memdup2((char *[]){__VA_ARGS__, NULL}, sizeof(char *[]){__VA_ARGS__, NULL}))

char *season_title(const Season *season) {
    GString *title = g_string_new(season->name);
    for (GameResult result = 0; result < RESULTS; result++)
        if (result <= RESULT_LOSS || season->results[result])
            g_string_append_printf(title, "%s %s %d", result ? "," : ":", result_name(result),
                                   season->results[result]);
    return g_string_free(title, FALSE);
}

static void sum_up_scores(GPtrArray *sentences, const Season *season) {
    int scores[2] = {0};
    int finished = season_length(season) - season->results[RESULT_UNFINISHED];
    for (int index = 0; index < season_length(season); index++) {
        const SeasonGame *game = season_game(season, index);
        for (int side = US; side <= THEM && game->result != RESULT_UNFINISHED; side++)
            scores[side] += game->sides[side].score;
    }
    if (finished > 0)
        ADD(sentences, "Spread %+d, with a mean score of %.0f to %.0f.", scores[US] - scores[THEM],
            (double)scores[US] / finished, (double)scores[THEM] / finished);
}

GStrv season_summary(const Season *season) {
    GPtrArray *sentences = g_ptr_array_new();
    const Totals *own = &season->sides[US];
    int games = season_graded_games(season, US);
    sum_up_scores(sentences, season);
    if (games > 0)
        ADD(sentences,
            "Best move on %d of %d graded turns. Lost per game: %.1f%% of win chance "
            "and %.1f points. Bingos: %d played, %d missed.",
            own->best_moves, own->graded, 100 * own->win_chance_lost / games,
            own->points_lost / games, own->bingos, own->missed_bingos);
    else
        ADD(sentences, "No turn could be graded. That takes a word list and the player's racks.");
    if (games > 0 && own->graded < own->turns)
        ADD(sentences, "Turns that could not be graded: %d.", own->turns - own->graded);
    for (guint index = 0; index < season->methods->len; index++)
        ADD(sentences, "%s.", (char *)season->methods->pdata[index]);
    g_ptr_array_add(sentences, NULL);
    return (GStrv)g_ptr_array_free(sentences, FALSE);
}

char *season_warning(const Season *season) {
    if (season->doubted_games == 0)
        return NULL;
    return g_strdup_printf("In %d of the %d games, many plays that stood are not in the word list, "
                           "so it is probably the wrong one: " HOW_TO_CHOOSE_A_LIST ".",
                           season->doubted_games, season_length(season));
}

static char *figure_if(bool is_known, double figure) {
    return is_known ? g_strdup_printf("%.1f", figure) : g_strdup("-");
}

static char *signed_figure_if(bool is_known, double figure) {
    return is_known ? g_strdup_printf("%+.1f", figure) : g_strdup("-");
}

static char *cut_short(const char *text, bool is_narrow) {
    enum { NARROW_NAME = 16 };
    glong length = g_utf8_strlen(text, -1);
    return g_utf8_substring(text, 0, is_narrow ? MIN(length, NARROW_NAME) : length);
}

TextTable table_of_games(const Season *season, bool is_narrow) {
    TextTable table =
        text_table_headed("#|opponent|file|result|score|best|-pts|-win%|luck%", "rlllrrrrr");
    for (int index = 0; index < season_length(season); index++) {
        const SeasonGame *game = season_game(season, index);
        const Totals *own = &game->sides[US];
        ADD_ROW(&table, g_strdup_printf("%d", index + 1), cut_short(game->opponent, is_narrow),
                g_path_get_basename(game->file),
                g_strdup(game->result == RESULT_UNFINISHED ? "-" : result_name(game->result)),
                g_strdup_printf("%d:%d", own->score, game->sides[THEM].score),
                g_strdup_printf("%d/%d", own->best_moves, own->graded),
                figure_if(own->graded, own->points_lost),
                figure_if(own->graded, 100 * own->win_chance_lost),
                signed_figure_if(game->draws[US].is_known, 100 * game->draws[US].luck.wins));
    }
    return table;
}

static void add_losses(TextTable *table, const Season *season, const char *name,
                       const Losses *losses) {
    int games = MAX(1, season_graded_games(season, US));
    double all = season->sides[US].win_chance_lost;
    ADD_ROW(table, g_strdup(name), g_strdup_printf("%d", losses->turns),
            g_strdup_printf("%.1f", losses->points / games),
            g_strdup_printf("%.1f", 100 * losses->win_chance / games),
            g_strdup_printf("%.0f%%", all > 0 ? 100 * losses->win_chance / all : 0));
}

TextTable table_of_phases(const Season *season) {
    TextTable table = text_table_headed("phase|turns|points lost|win% lost|share", "lrrrr");
    for (Phase phase = 0; phase < PHASES; phase++)
        add_losses(&table, season, phase_name(phase), &season->by_phase[phase]);
    return table;
}

// The dearest first.
TextTable table_of_kinds(const Season *season) {
    TextTable table = text_table_headed("kind|turns|points lost|win% lost|share", "lrrrr");
    const Losses *losses = season->by_kind;
    bool is_listed[MISTAKE_KINDS] = {0};
    for (int rows = 1; rows < MISTAKE_KINDS; rows++) {
        MistakeKind next = NO_MISTAKE;
        for (MistakeKind kind = NO_MISTAKE + 1; kind < MISTAKE_KINDS; kind++)
            if (!is_listed[kind] && (!next || losses[kind].win_chance > losses[next].win_chance))
                next = kind;
        is_listed[next] = true;
        if (losses[next].turns > 0)
            add_losses(&table, season, mistake_name(next), &losses[next]);
    }
    return table;
}

static void add_cause(TextTable *table, const char *name, int games, double wins, double points) {
    ADD_ROW(table, g_strdup(name), g_strdup_printf("%d", games), signed_figure_if(games, wins),
            signed_figure_if(games, 100 * wins / MAX(1, games)),
            signed_figure_if(games, points / MAX(1, games)));
}

TextTable table_of_luck(const Season *season) {
    TextTable table = text_table_headed("cause|games|wins|win% a game|points a game", "lrrrr");
    const char *names[][2] = {{"luck: own draws", "luck: opponents' draws"},
                              {"skill: own mistakes", "skill: opponents' mistakes"}};
    for (int side = US, sign = 1; side <= THEM; side++, sign = -1) {
        int games = 0;
        Luck luck = season_luck(season, side, &games);
        add_cause(&table, names[0][side], games, sign * luck.wins, sign * luck.points);
    }
    for (int side = US, sign = -1; side <= THEM; side++, sign = 1) {
        Totals sum = {0};
        for (int index = 0; index < season_length(season); index++) {
            const Totals *game = &season_game(season, index)->sides[side];
            if (2 * game->graded <= game->turns) // a few known racks would pass for a clean game
                continue;
            sum.games++;
            sum.win_chance_lost += game->win_chance_lost;
            sum.points_lost += game->points_lost;
        }
        add_cause(&table, names[1][side], sum.games, sign * sum.win_chance_lost,
                  sign * sum.points_lost);
    }
    return table;
}

char *word_costly_place(const Season *season, const CostlyTurn *costly) {
    return g_strdup_printf("Game %d against %s, turn %d", costly->game + 1,
                           season_game(season, costly->game)->opponent, costly->index + 1);
}

char *word_costly_loss(const CostlyTurn *costly) {
    const View *view = &costly->view;
    const Grade *grade = &costly->grade;
    g_autofree char *rack =
        spell_tiles(view->rules.alphabet, view_rack(view)->tiles, view_rack(view)->count);
    g_autofree char *situation = word_situation(view, rack);
    g_autofree char *played = word_turn(view, &costly->turn);
    g_autofree char *verdict = word_verdict(grade);
    MistakeKind kind = mistake_kind(view, grade);
    g_autofree char *cause = kind == MISTAKE_ENDGAME ? g_strdup("") // as the verdict says
                                                     : g_strconcat(mistake_name(kind), "; ", NULL);
    return g_strdup_printf("The player %s. %s loses %.1f%% and %.1f points (%s%s).", situation,
                           played, 100 * grade->win_chance_lost, grade->points_lost, cause,
                           verdict);
}

char *word_phonies(const Season *season) {
    g_autofree char **words = season_sorted_words(season->phonies);
    g_autofree char *list = g_strjoinv(", ", words);
    return *list ? g_strdup_printf("Played, but not in the word list: %s.", list) : NULL;
}
