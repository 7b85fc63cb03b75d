#include "grade/judge.h"

#include <glib.h>
#include <math.h>

#include "grade/forecast.h"
#include "search/preendgame/draws.h"

enum {
    PROVEN_BAG = 2,    // up to here, a move that empties the bag is always worth proving
    PROOF_BUDGETS = 25 // for that, in times the budget for finding the best move
};

// An estimate that gives no error of its own is taken to be this good, as a standard error.
static const double assumed_points_error = 1.5;
static const double assumed_chance_error = 0.03;

typedef struct {
    bool is_known;
    Alternative figures;
    double points_error;
    double win_error;
    bool is_best; // proven to be, among the moves searched
    EndgameLine line;
} MoveValue;

typedef struct {
    Player *judge;
    const Knowledge *knowledge;
    View view;
    const JudgeLimits *limits;
    uint64_t seed;
    bool has_played;
    Move played;
    Move best;
    Move leaders[MAX_ALTERNATIVES]; // of the last list that a search gave, as many as are wanted
    int leader_count;
    GArray *values;         // the latest MoveValue of each move that a search has listed
    atomic_bool has_enough; // ends a pre-endgame, which would go on to its spreads
} Comparison;

static bool has_one_move(const Comparison *comparison) {
    return move_equal(&comparison->best, &comparison->played);
}

// It lasts until the next call.
static MoveValue *value_of(Comparison *comparison, const Move *move) {
    GArray *values = comparison->values;
    for (guint index = 0; index < values->len; index++)
        if (move_equal(&g_array_index(values, MoveValue, index).figures.move, move))
            return &g_array_index(values, MoveValue, index);
    g_array_append_val(values, ((MoveValue){.figures.move = *move}));
    return &g_array_index(values, MoveValue, values->len - 1);
}

// A search never gives up on the move played, so its rank says little and it is no leader.
static void note_line(Comparison *comparison, int rank, const MoveValue *value) {
    const Move *move = &value->figures.move;
    *value_of(comparison, move) = *value;
    if (rank == 0)
        comparison->leader_count = 0;
    if (comparison->leader_count < comparison->limits->alternatives &&
        !(comparison->has_played && move_equal(move, &comparison->played)))
        comparison->leaders[comparison->leader_count++] = *move;
}

static void note_simulation(void *context, const SimLine *lines, int count) {
    for (int rank = 0; rank < count; rank++) {
        const SimLine *line = &lines[rank];
        note_line(context, rank,
                  &(MoveValue){true,
                               {line->move, line->equity, .win_chance = line->win},
                               line->equity_error,
                               .win_error = line->win_error});
    }
}

static void note_preendgame(void *context, const PegLine *lines, int count) {
    Comparison *comparison = context;
    bool is_all_proven = lines[0].is_best;
    for (int rank = 0; rank < count; rank++) {
        const PegLine *line = &lines[rank];
        note_line(comparison, rank,
                  &(MoveValue){true,
                               {line->move, line->spread, line->win, .is_proven = line->exact},
                               line->spread_is_exact ? 0 : assumed_points_error,
                               fmin(assumed_chance_error, (line->most_win - line->least_win) / 2),
                               .is_best = line->is_best});
        if (rank == 0 || move_equal(&line->move, &comparison->played))
            is_all_proven &= line->exact;
    }
    if (is_all_proven)
        comparison->has_enough = true;
}

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    Comparison *comparison = context;
    for (int rank = 0; rank < count; rank++) {
        const EndgameLine *line = &lines[rank];
        int final = position_spread(&comparison->view.position) + line->spread;
        double error = line->exact ? 0 : assumed_points_error;
        note_line(
            comparison, rank,
            &(MoveValue){true,
                         {line->moves[0], line->spread, (double)win_chance_at_end(final) / CERTAIN,
                          line->exact, .forecast = forecast_of_line(line)},
                         error,
                         abs(final) < 2 * error ? 0.5 : 0,
                         line->exact,
                         *line});
    }
}

static Method method_for(const View *view, const JudgeLimits *limits) {
    int bag = view->position.bag;
    if (bag == 0)
        return METHOD_ENDGAME;
    return bag <= MAX_ENUMERATED_BAG && limits->preendgame_nodes ? METHOD_PREENDGAME
                                                                 : METHOD_SIMULATION;
}

// `go endgame` would run until proven, however long that took. A player's solver has a budget.
static Request request_for(Comparison *comparison, int iterations, int stream) {
    const Mode modes[] = {[METHOD_SIMULATION] = MODE_SIM,
                          [METHOD_PREENDGAME] = MODE_PEG,
                          [METHOD_ENDGAME] = MODE_AUTO};
    const JudgeLimits *limits = comparison->limits;
    Method method = method_for(&comparison->view, limits);
    int ms = method == METHOD_ENDGAME ? limits->solving_ms : limits->simulating_ms;
    Request request = {
        .mode = modes[method],
        .strategy = {MIDGAME_SIM, ENDGAME_EXACT, .plies = limits->plies,
                     .candidates = limits->candidates, .iterations = iterations},
        .limits = {.top = method == METHOD_PREENDGAME,
                   .has_movetime = ms > 0,
                   .movetime_ms = ms / 2},
        .seed = hash_combine(comparison->seed, (uint64_t)stream),
        .threads = 1,
        .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB,
        .stop = &comparison->has_enough,
        .reporter = {comparison, .sim = note_simulation, .endgame = note_endgame,
                     .peg = note_preendgame},
    };
    request.strategy.params = default_search_params; // since some are changed
    request.strategy.params.early_proof_bag = 0; // it stops at a proof, and needs spreads by then
    request.strategy.params.peg_nodes = limits->preendgame_nodes;
    return request;
}

static Move run(Comparison *comparison, const Request *request) {
    comparison->has_enough = false;
    return player_think(comparison->judge, comparison->knowledge, &comparison->view, request).move;
}

static void find_best_move(Comparison *comparison) {
    const JudgeLimits *limits = comparison->limits;
    const View *view = &comparison->view;
    Request request = request_for(comparison, limits->choosing_iterations, 0);
    if (limits->alternatives && view->position.bag > 0)
        request.limits.top = limits->alternatives + (request.mode == MODE_SIM); // one may be played
    if (comparison->has_played &&
        !move_is_phony(comparison->knowledge->lexicon, &view->position.board, &comparison->played))
        request.limits.extra_moves = (MoveList){&comparison->played, 1, 1};
    comparison->best = run(comparison, &request);
    if (!comparison->has_played)
        comparison->played = comparison->best;
}

static void add_once(MoveList *moves, const Move *move) {
    if (move_list_find(moves, move) < 0)
        move_list_add(moves, move);
}

static void list_alternatives(const Comparison *comparison, MoveList *moves) {
    add_once(moves, &comparison->best);
    for (int rank = 0; rank < comparison->leader_count; rank++)
        if (moves->count < comparison->limits->alternatives)
            add_once(moves, &comparison->leaders[rank]);
}

// The first search gives up on a runner-up after a few deals, too few for its figures to be shown.
static void measure(Comparison *comparison, const MoveList *alternatives) {
    MoveList moves = {0};
    if (!value_of(comparison, &comparison->best)->is_best)
        for (int index = 0; index < alternatives->count; index++)
            move_list_add(&moves, &alternatives->moves[index]);
    add_once(&moves, &comparison->played);
    if (!has_one_move(comparison))
        value_of(comparison, &comparison->played)->is_known = false;
    if (!has_one_move(comparison) || moves.count > 1) {
        int iterations = comparison->limits->measuring_iterations;
        if (has_one_move(comparison)) // so that no loss hangs on it
            iterations = (iterations + 1) / 2;
        Request request = request_for(comparison, iterations, 1);
        request.limits.top = moves.count;
        request.limits.only_moves = moves;
        run(comparison, &request);
    }
    move_list_free(&moves);
}

// A pre-endgame has looked at both moves on the same draws already, unless one was a phony. What is
// left is to prove a chance that the search for the best move had no time for.
static void finish_preendgame(Comparison *comparison, Move *move) {
    const JudgeLimits *limits = comparison->limits;
    MoveValue before = *value_of(comparison, move);
    int bag = comparison->view.position.bag;
    bool is_worth_proving = bag <= PROVEN_BAG && move->count >= bag;
    if (before.figures.is_proven || (before.is_known && !is_worth_proving))
        return;
    Request request = request_for(comparison, 0, 0);
    request.limits.only_moves = (MoveList){move, 1, 1};
    request.limits.movetime_ms /= 2;
    if (is_worth_proving && move == &comparison->played) {
        request.strategy.params.peg_nodes *= PROOF_BUDGETS;
        request.limits.has_movetime = limits->solving_ms > 0;
        request.limits.movetime_ms = limits->solving_ms / (limits->simulating_ms ? 4 : 1);
    }
    run(comparison, &request);
    if (before.is_known && !value_of(comparison, move)->figures.is_proven)
        *value_of(comparison, move) = before;
}

// Exact values for several moves cost far more than for one. So the runners-up get a brief search
// of their own, which leaves the verdict as it is.
static void add_endgame_runners_up(Comparison *comparison, MoveList *alternatives) {
    const JudgeLimits *limits = comparison->limits;
    MoveValue best = *value_of(comparison, &comparison->best);
    MoveValue played = *value_of(comparison, &comparison->played);
    Request request = request_for(comparison, 0, 0);
    request.limits = (Limits){.top = limits->alternatives,
                              .has_movetime = limits->simulating_ms > 0,
                              .movetime_ms = limits->simulating_ms / EXTRAS_DIVISOR};
    run(comparison, &request);
    list_alternatives(comparison, alternatives);
    for (int index = 0; best.is_best && index < alternatives->count; index++) {
        Alternative *estimate = &value_of(comparison, &alternatives->moves[index])->figures;
        estimate->points = fmin(estimate->points, best.figures.points);
        estimate->win_chance = fmin(estimate->win_chance, best.figures.win_chance);
    }
    *value_of(comparison, &comparison->best) = best;
    *value_of(comparison, &comparison->played) = played;
}

static Grade grade_of(Comparison *comparison, const MoveList *alternatives, bool best_is_proven) {
    const double errors_in_95_percent = 1.96;
    MoveValue played = *value_of(comparison, &comparison->played);
    MoveValue best = *value_of(comparison, &comparison->best);
    Method method = method_for(&comparison->view, comparison->limits);
    double points = best.figures.points - played.figures.points;
    Grade grade = {
        .method = method,
        // An endgame may have several best moves.
        .was_best = has_one_move(comparison) || (method == METHOD_ENDGAME && points <= 0),
        .points_lost = points,
        .win_chance_lost = best.figures.win_chance - played.figures.win_chance,
        .points_noise = errors_in_95_percent * hypot(best.points_error, played.points_error),
        .win_chance_noise = errors_in_95_percent * hypot(best.win_error, played.win_error),
        .best = comparison->best,
        .win_chance = played.figures.win_chance,
        .is_searched = best.is_known && played.is_known,
        .is_exact = best_is_proven && best.figures.is_proven && played.figures.is_proven,
        .win_chance_is_proven = played.figures.is_proven,
        .best_line = best.line,
        .played = played.figures,
    };
    for (int index = 0; index < alternatives->count; index++)
        grade.alternatives[grade.alternative_count++] =
            value_of(comparison, &alternatives->moves[index])->figures;
    return grade;
}

Grade judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                 const JudgeLimits *limits, uint64_t seed) {
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(MoveValue));
    Comparison comparison = {judge,
                             knowledge,
                             *view,
                             limits,
                             seed,
                             played != NULL,
                             played ? *played : move_pass(),
                             .values = values};
    comparison.view.rules.challenge = CHALLENGE_VOID; // or the judge might answer with a challenge
    find_best_move(&comparison);
    bool best_is_proven = value_of(&comparison, &comparison.best)->is_best;
    MoveList alternatives = {0};
    list_alternatives(&comparison, &alternatives);
    Method method = method_for(view, limits);
    if (method == METHOD_PREENDGAME) {
        finish_preendgame(&comparison, &comparison.played);
        if (!has_one_move(&comparison))
            finish_preendgame(&comparison, &comparison.best);
    } else {
        measure(&comparison, &alternatives);
    }
    if (method == METHOD_ENDGAME && limits->alternatives > 1)
        add_endgame_runners_up(&comparison, &alternatives);
    Grade grade = grade_of(&comparison, &alternatives, best_is_proven);
    move_list_free(&alternatives);
    return grade;
}
