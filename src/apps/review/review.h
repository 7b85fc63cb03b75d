// One recorded game, read and set out turn by turn for grading.
#pragma once

#include "data/catalog.h"
#include "gcg/replay.h"
#include "grade/judge_pool.h"
#include "grade/turn.h"
#include "review/draws.h"

#define HOW_TO_CHOOSE_A_LIST "name the right one with --lexicon, or jackdaw lexicon default"

// Why a turn is not graded, if it is not.
typedef enum {
    GRADED,
    UNGRADED_PARTIAL_RACK,
    UNGRADED_HIDDEN_EXCHANGE,
    UNGRADED_ILLEGAL_EXCHANGE,
    UNGRADED_SURPLUS_TILE,
    UNGRADED_LOST_CHALLENGE,
    UNGRADED_GAME_OVER,
    UNGRADED_NO_LEXICON,
    UNGRADED_NOT_ASKED,
    UNGRADED_REASONS,
} Ungraded;

// A play, an exchange or a pass.
typedef struct {
    GcgEvent *event;
    View view; // before the move, with the scores as recorded, since those are what players go by
    Turn turn; // with any ruling on it
    int totals[2]; // as recorded, once any ruling is in
    Ungraded ungraded;
    GStrv phonies; // the words that it makes which the lexicon lacks
    Grade grade;   // if it is graded
} ReviewedTurn;

typedef struct {
    char *file;  // fit to show
    Setup setup; // with no lexicon if none suits the game
    GcgRecord *record;
    GArray *turns;
    GPtrArray *warnings; // texts, each with its line if it has one
    GError *damage;      // why the record could not be followed to its end, if it could not
    bool is_finished;
    JudgeLimits limits; // that it is graded with
    int focus;          // the one turn to grade, from 1; 0 for all
    DrawLuck draws[2];  // unknown until they are judged
} Review;

// What is `chosen` wins over what the record names. Fails only if there is no game to show.
Review *review_open(const char *path, Catalog *catalog, const Choices *chosen,
                    const JudgeLimits *limits, GError **error);
void review_free(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)

// Leaves only the turn of that number to be graded. Fails if there is none.
bool review_focus(Review *review, int number, GError **error);

// Grades each turn that can be.
void review_grade(Review *review, JudgePool *judges);

void review_judge_draws(Review *review);

static inline int review_length(const Review *review) {
    return (int)review->turns->len;
}

static inline ReviewedTurn *review_turn(const Review *review, int index) {
    return &g_array_index(review->turns, ReviewedTurn, index);
}

// The plays that stayed on the board, and those of them with a word that the list lacks.
typedef struct {
    int plays;
    int missing;
} StandingPlays;

StandingPlays review_standing_plays(const Review *review);

// The full name, or else the nick.
const char *review_player(const Review *review, int player);

// The chance of the player who took the turn, after it. Without a grade it goes by the score alone.
double review_win_chance(const Review *review, const ReviewedTurn *turn);
