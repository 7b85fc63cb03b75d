#include "review/review.h"

#include <string.h>

#include "game/spelling.h"
#include "gcg/editions.h"
#include "grade/static_grade.h"
#include "review/setup.h"
#include "util/file.h"

static Ungraded why_ungraded(const Review *review, const ReviewedTurn *reviewed) {
    const Position *position = &reviewed->view.position;
    if (!review->setup.knowledge.lexicon)
        return UNGRADED_NO_LEXICON;
    if (!tiles_add_up(&reviewed->view))
        return UNGRADED_SURPLUS_TILE;
    if (!position_rack_known(position, position->mover))
        return UNGRADED_PARTIAL_RACK;
    if (reviewed->turn.tiles_hidden)
        return UNGRADED_HIDDEN_EXCHANGE;
    Fault fault = position_check(&reviewed->view.rules, position, &reviewed->turn);
    return !fault                       ? GRADED
           : fault == FAULT_BAG_TOO_LOW ? UNGRADED_ILLEGAL_EXCHANGE
                                        : UNGRADED_SURPLUS_TILE;
}

static ReviewedTurn turn_replayed(const Review *review, const ReplayedTurn *replayed) {
    ReviewedTurn reviewed = {.view = replayed->view, .turn = replayed->turn};
    reviewed.ungraded = why_ungraded(review, &reviewed);
    return reviewed;
}

// A pass that replaying does not count as a turn: the price of a challenge, or the last word.
static ReviewedTurn turn_forced(const ReplayedTurn *play) {
    ReviewedTurn reviewed = {.view = play->view, .turn.move = move_pass()};
    Position *position = &reviewed.view.position;
    position->racks[0] = position->racks[1] = (Rack){0};
    position_apply(position, &(Turn){.move = play->turn.move, .withdrawn = play->turn.withdrawn});
    reviewed.ungraded = position_went_out(position) ? UNGRADED_GAME_OVER : UNGRADED_LOST_CHALLENGE;
    return reviewed;
}

static void add_turn(Review *review, ReviewedTurn reviewed, GcgEvent *event, const int totals[2]) {
    Position *position = &reviewed.view.position;
    position->scores[position->mover] = totals[event->player];
    position->scores[!position->mover] = totals[!event->player];
    reviewed.event = event;
    reviewed.phonies =
        spell_phonies(review->setup.knowledge.lexicon, &reviewed.view, &reviewed.turn.move, true);
    g_array_append_val(review->turns, reviewed);
}

static void list_turns(Review *review, const Replay *replay) {
    const ReplayedTurn *turns = (const ReplayedTurn *)replay->turns->data;
    guint next = 0;
    int totals[2] = {gcg_first_total(review->record, 0), gcg_first_total(review->record, 1)};
    for (int index = 0; index < replay->events; index++) {
        GcgEvent *event = gcg_event(review->record, index);
        if (next < replay->turns->len && turns[next].event == index)
            add_turn(review, turn_replayed(review, &turns[next++]), event, totals);
        else if (event->kind == GCG_MOVE)
            add_turn(review, turn_forced(&turns[next - 1]), event, totals);
        totals[event->player] = event->total;
        if (next > 0 && event->kind != GCG_TILES_LEFT && event->kind != GCG_TIME_PENALTY)
            memcpy(review_turn(review, review_length(review) - 1)->totals, totals, sizeof totals);
    }
}

static void warn_of_phonies(const Review *review) {
    for (int index = 0; index < review_length(review); index++) {
        const ReviewedTurn *reviewed = review_turn(review, index);
        if (!reviewed->phonies[0] || reviewed->turn.withdrawn)
            continue;
        g_autofree char *words = g_strjoinv(", ", reviewed->phonies);
        gcg_warn(review->record->warnings, reviewed->event->line,
                 "%s stayed on the board, but %s not in %s", words,
                 reviewed->phonies[1] ? "are" : "is", review->setup.knowledge.lexicon->name);
    }
}

StandingPlays review_standing_plays(const Review *review) {
    StandingPlays standing = {0};
    for (int index = 0; index < review_length(review); index++) {
        const ReviewedTurn *reviewed = review_turn(review, index);
        if (reviewed->turn.move.kind == MOVE_PLAY && !reviewed->turn.withdrawn) {
            standing.plays++;
            standing.missing += reviewed->phonies[0] != NULL;
        }
    }
    return standing;
}

static void doubt_word_list(const Review *review) {
    const Lexicon *lexicon = review->setup.knowledge.lexicon;
    StandingPlays standing = review_standing_plays(review);
    g_autofree char *warning =
        lexicon ? wrong_list_warning(lexicon->name, standing.plays, standing.missing) : NULL;
    if (warning)
        g_ptr_array_add(review->warnings, g_strconcat(warning, "; " HOW_TO_CHOOSE_A_LIST, NULL));
}

// Damage that replaying finds comes before any that stopped the reading.
static void follow_record(Review *review) {
    GArray *warnings = review->record->warnings;
    GError *damage = NULL;
    Replay replay = gcg_replay_partly(review->record, &review->setup.rules, warnings, &damage);
    if (damage) {
        g_clear_error(&review->damage);
        review->damage = damage;
    }
    review->is_finished =
        !review->damage && position_is_over(&replay.end.rules, &replay.end.position);
    list_turns(review, &replay);
    g_array_unref(replay.turns);
    doubt_word_list(review);
    warn_of_phonies(review);
    for (guint index = 0; index < warnings->len; index++) {
        const GcgWarning *warning = &g_array_index(warnings, GcgWarning, index);
        g_ptr_array_add(review->warnings,
                        g_strdup_printf("line %d: %s", warning->line, warning->text));
    }
}

static void clear_turn(void *reviewed) {
    g_strfreev(((ReviewedTurn *)reviewed)->phonies);
}

Review *review_open(const char *path, Catalog *catalog, const Choices *chosen,
                    const JudgeLimits *limits, GError **error) {
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    TextReading reading = {catalog_encoding(catalog), warnings};
    g_autofree char *text = text_read_input(path, MAX_GCG_MB, reading, error);
    if (!text)
        return NULL;
    g_autoptr(Review) review = g_new0(Review, 1);
    review->file = g_utf8_make_valid(path, -1);
    review->limits = *limits;
    review->warnings = g_ptr_array_ref(warnings);
    review->turns = g_array_new(FALSE, FALSE, sizeof(ReviewedTurn));
    g_array_set_clear_func(review->turns, clear_turn);
    g_autoptr(GcgRecord) header = gcg_read_header(text);
    if (setup_for_record(header, catalog, chosen, &review->setup, review->warnings, error)) {
        review->record = gcg_read_partly(text, &review->setup.rules, &review->damage);
        follow_record(review);
        if (!review->damage || review->record->nicks[0] || review->record->nicks[1])
            return g_steal_pointer(&review);
        g_propagate_error(error, g_steal_pointer(&review->damage));
    }
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return NULL;
}

void review_free(Review *review) {
    g_free(review->file);
    if (review->record)
        gcg_record_free(review->record);
    g_array_unref(review->turns);
    g_ptr_array_unref(review->warnings);
    g_clear_error(&review->damage);
    g_free(review);
}

bool review_focus(Review *review, int number, GError **error) {
    if (number > review_length(review))
        return FAIL(error, ERROR_BAD_INPUT, "%s has no turn %d, only %d", review->file, number,
                    review_length(review));
    review->focus = number;
    for (int index = 0; index < review_length(review); index++)
        if (index != number - 1 && !review_turn(review, index)->ungraded)
            review_turn(review, index)->ungraded = UNGRADED_NOT_ASKED;
    return true;
}

static void grade_turn(void *context, Player *judge, int index) {
    const Review *review = context;
    ReviewedTurn *turn = review_turn(review, index);
    if (!turn->ungraded)
        turn->grade =
            judge_turn(judge, &review->setup.knowledge, &turn->view, &turn->turn, &review->limits);
}

void review_grade(Review *review, JudgePool *judges) {
    judge_pool_run(judges, review_length(review), grade_turn, review);
}

void review_judge_draws(Review *review) {
    if (review->is_finished && review->setup.knowledge.lexicon)
        judge_draws(review->record, &review->setup.rules, &review->setup.knowledge, review->draws);
}

const char *review_player(const Review *review, int player) {
    const char *name = gcg_player_name(review->record, player);
    return name ? name : player ? "player 2" : "player 1";
}

double review_win_chance(const Review *review, const ReviewedTurn *turn) {
    if (!turn->ungraded)
        return turn->grade.win_chance;
    int player = turn->event->player;
    const Position *position = &turn->view.position;
    int placed =
        turn->turn.move.kind == MOVE_PLAY && !turn->turn.withdrawn ? turn->turn.move.count : 0;
    if (position->bag == 0 &&
        (placed == position->held[position->mover] || turn->ungraded == UNGRADED_GAME_OVER))
        return (double)win_chance_at_end(gcg_total(review->record, player) -
                                         gcg_total(review->record, !player)) /
               CERTAIN;
    int lead = turn->totals[player] - turn->totals[!player];
    return win_chance_after(review->setup.knowledge.wins, position, placed, lead);
}
