#include "season/season.h"

#include <string.h>

#include "gcg/editions.h"
#include "review/wording.h"

enum {
    OPENING_TURNS = 4,   // two each
    SHORTEST_STUDIED = 4 // a shorter word was overlooked sooner than unknown
};

static void clear_game(void *data) {
    SeasonGame *game = data;
    g_free(game->file);
    g_free(game->address);
    g_free(game->opponent);
}

Season *season_new(void) {
    Season *season = g_new0(Season, 1);
    season->games = g_array_new(FALSE, FALSE, sizeof(SeasonGame));
    g_array_set_clear_func(season->games, clear_game);
    season->costliest = g_array_new(FALSE, FALSE, sizeof(CostlyTurn));
    season->missed_words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    season->phonies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    season->methods = g_ptr_array_new_with_free_func(g_free);
    return season;
}

void season_free(Season *season) {
    g_free(season->name);
    g_array_unref(season->games);
    g_array_unref(season->costliest);
    g_hash_table_unref(season->missed_words);
    g_hash_table_unref(season->phonies);
    g_ptr_array_unref(season->methods);
    g_free(season);
}

const char *phase_name(Phase phase) {
    return (const char *[PHASES]){"opening", "middle game", "pre-endgame", "endgame"}[phase];
}

const char *result_name(GameResult result) {
    return (const char *[RESULTS]){"won", "lost", "tied", "unfinished"}[result];
}

static Phase phase_of(const ReviewedTurn *turn, int index) {
    int bag = turn->view.position.bag;
    if (bag <= RACK_SIZE)
        return bag ? PHASE_PREENDGAME : PHASE_ENDGAME;
    return index < OPENING_TURNS ? PHASE_OPENING : PHASE_MIDDLE;
}

static void add_loss(Losses *losses, const Grade *grade) {
    losses->turns++;
    losses->points += grade->points_lost;
    losses->win_chance += grade->win_chance_lost;
}

// As a study list has it: in capitals, and with no brackets. NULL unless the move is a play.
static char *main_word(const View *view, const Move *move) {
    if (move->kind != MOVE_PLAY)
        return NULL;
    Word words[MAX_WORDS_PER_PLAY];
    play_words(&view->position.board, move, words);
    GString *text = g_string_new(NULL);
    for (int place = 0; place < words->length; place++)
        g_string_append(text, view->rules.alphabet->labels[tile_letter(words->tiles[place])]);
    return g_string_free(text, FALSE);
}

static void add_missed_word(Season *season, const ReviewedTurn *turn, const Move *move) {
    g_autofree char *word = main_word(&turn->view, move);
    g_autofree char *played = main_word(&turn->view, &turn->turn.move);
    if (word && g_utf8_strlen(word, -1) >= SHORTEST_STUDIED && g_strcmp0(word, played) != 0)
        g_hash_table_add(season->missed_words, g_steal_pointer(&word));
}

static void offer_costly_turn(Season *season, const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    GArray *costliest = season->costliest;
    guint place = costliest->len;
    while (place > 0 && grade_cost(&turn->grade) >
                            grade_cost(&g_array_index(costliest, CostlyTurn, place - 1).grade))
        place--;
    CostlyTurn costly = {season_length(season),
                         index,
                         review->setup.knowledge.lexicon,
                         turn->view,
                         turn->turn,
                         turn->grade};
    g_array_insert_val(costliest, place, costly);
    g_array_set_size(costliest, MIN(costliest->len, COSTLIEST_TURNS));
}

static void add_turn(Season *season, const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    const Grade *grade = &turn->grade;
    for (char **phony = turn->phonies; *phony; phony++)
        g_hash_table_add(season->phonies, g_strdup(*phony));
    if (turn->ungraded)
        return;
    add_loss(&season->by_phase[phase_of(turn, index)], grade);
    add_loss(&season->by_kind[mistake_kind(&turn->view, grade)], grade);
    for (int bingo = 0; bingo < grade->bingo_count; bingo++)
        add_missed_word(season, turn, &grade->bingos[bingo]);
    if (grade_severity(grade) != SEVERITY_NONE)
        add_missed_word(season, turn, &grade->best);
    if (grade_cost(grade) > 0 && !grade_is_within_noise(grade))
        offer_costly_turn(season, review, index);
}

static GameResult result_of(const Review *review, int player) {
    int spread = gcg_total(review->record, player) - gcg_total(review->record, !player);
    if (!review->is_finished)
        return RESULT_UNFINISHED;
    return spread > 0 ? RESULT_WIN : spread < 0 ? RESULT_LOSS : RESULT_TIE;
}

static void note_method(Season *season, const Review *review) {
    g_autofree char *method = word_method(review);
    if (!g_ptr_array_find_with_equal_func(season->methods, method, g_str_equal, NULL))
        g_ptr_array_add(season->methods, g_steal_pointer(&method));
    StandingPlays standing = review_standing_plays(review);
    season->doubted_games += is_probably_wrong_list(standing.plays, standing.missing);
}

void season_add(Season *season, const Review *review, int player, const char *address) {
    if (!season->name)
        season->name = g_strdup(review_player(review, player));
    note_method(season, review);
    for (int index = 0; index < review_length(review); index++)
        if (review_turn(review, index)->event->player == player)
            add_turn(season, review, index);
    SeasonGame game = {
        gcg_clean_text(review->file),
        g_strdup(address),
        g_strdup(review_player(review, !player)),
        review->setup.knowledge.lexicon,
        result_of(review, player),
        .draws = {review->draws[player], review->draws[!player]},
    };
    for (int side = US; side <= THEM; side++) {
        totals_add_player(&game.sides[side], review, side == US ? player : !player);
        totals_add_player(&season->sides[side], review, side == US ? player : !player);
    }
    season->results[game.result]++;
    g_array_append_val(season->games, game);
}

int season_graded_games(const Season *season, int side) {
    int games = 0;
    for (int index = 0; index < season_length(season); index++)
        games += season_game(season, index)->sides[side].graded > 0;
    return games;
}

Luck season_luck(const Season *season, int side, int *games) {
    Luck sum = {0};
    *games = 0;
    for (int index = 0; index < season_length(season); index++) {
        const DrawLuck *draws = &season_game(season, index)->draws[side];
        *games += draws->is_known;
        sum.wins += draws->luck.wins;
        sum.points += draws->luck.points;
    }
    return sum;
}

static int longest_first(const void *first, const void *second) {
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int gap = (int)(g_utf8_strlen(b, -1) - g_utf8_strlen(a, -1));
    return gap ? gap : strcmp(a, b);
}

char **season_sorted_words(GHashTable *words) {
    guint count = 0;
    void **sorted = g_hash_table_get_keys_as_array(words, &count);
    qsort((void *)sorted, count, sizeof *sorted, longest_first);
    return (char **)sorted;
}
