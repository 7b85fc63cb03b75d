#include "grade/judge.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "protocol/results.h"
#include "search/preendgame/draws.h"

enum { BEST, PLAYED };

enum {
    PROVEN_BAG = 2,    // up to here, a move that empties the bag is always worth proving
    PROOF_BUDGETS = 25 // for that, in times the budget for finding the best move
};

// An estimate that gives no error of its own is taken to be this good, as a standard error.
static const double assumed_points_error = 1.5;
static const double assumed_chance_error = 0.03;

typedef struct {
    bool is_known;
    double points;
    double win;
    double points_error;
    double win_error;
    bool is_proven; // the chance
    bool is_best;   // proven to be, among the moves searched
    EndgameLine line;
} MoveValue;

typedef struct {
    Player *judge;
    const Knowledge *knowledge;
    View view;
    const JudgeLimits *limits;
    uint64_t seed;
    Move moves[2];
    MoveValue values[2];
    atomic_bool has_enough; // ends a pre-endgame, which would go on to its spreads
} Comparison;

static bool has_one_move(const Comparison *comparison) {
    return move_equal(&comparison->moves[BEST], &comparison->moves[PLAYED]);
}

// Lists come best first, so the first line of another move is the one to keep.
static MoveValue *value_for(Comparison *comparison, const Move *move) {
    return &comparison->values[move_equal(move, &comparison->moves[PLAYED]) ? PLAYED : BEST];
}

static void note_simulation(void *context, const SimLine *lines, int count) {
    for (const SimLine *line = lines + count; line-- > lines;)
        *value_for(context, &line->move) = (MoveValue){
            true, line->equity, line->win, line->equity_error, .win_error = line->win_error};
}

static void note_preendgame(void *context, const PegLine *lines, int count) {
    Comparison *comparison = context;
    bool is_all_proven = lines[0].is_best;
    for (const PegLine *line = lines + count; line-- > lines;) {
        double range = line->most_win - line->least_win;
        *value_for(comparison, &line->move) =
            (MoveValue){true,
                        line->spread,
                        line->win,
                        line->spread_is_exact ? 0 : assumed_points_error,
                        fmin(assumed_chance_error, range / 2),
                        line->exact,
                        .is_best = line->is_best};
        is_all_proven &= line->exact;
    }
    if (is_all_proven)
        comparison->has_enough = true;
}

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    Comparison *comparison = context;
    for (const EndgameLine *line = lines + count; line-- > lines;) {
        int final = position_spread(&comparison->view.position) + line->spread;
        double error = line->exact ? 0 : assumed_points_error;
        *value_for(comparison, &line->moves[0]) =
            (MoveValue){true,
                        line->spread,
                        (double)win_chance_at_end(final) / CERTAIN,
                        error,
                        abs(final) < 2 * error ? 0.5 : 0,
                        line->exact,
                        line->exact,
                        *line};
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
                     .candidates = limits->candidates, .iterations = iterations,
                     .params = default_search_params},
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
    request.strategy.params.peg_nodes = limits->preendgame_nodes;
    return request;
}

static Move run(Comparison *comparison, const Request *request) {
    comparison->has_enough = false;
    return player_think(comparison->judge, comparison->knowledge, &comparison->view, request).move;
}

static void find_best_move(Comparison *comparison) {
    Request request = request_for(comparison, comparison->limits->choosing_iterations, 0);
    Move *played = &comparison->moves[PLAYED];
    if (!move_is_phony(comparison->knowledge->lexicon, &comparison->view.position.board, played))
        request.limits.extra_moves = (MoveList){played, 1, 1};
    comparison->moves[BEST] = run(comparison, &request);
}

static void compare_the_two(Comparison *comparison) {
    Request request = request_for(comparison, comparison->limits->measuring_iterations, 1);
    request.limits.top = 2;
    request.limits.only_moves = comparison->values[BEST].is_best
                                    ? (MoveList){&comparison->moves[PLAYED], 1, 1}
                                    : (MoveList){comparison->moves, 2, 2};
    comparison->values[PLAYED] = (MoveValue){0};
    run(comparison, &request);
}

// A pre-endgame has looked at both moves on the same draws already, unless one was a phony. What is
// left is to prove a chance that the search for the best move had no time for.
static void finish_preendgame(Comparison *comparison, int which) {
    const JudgeLimits *limits = comparison->limits;
    MoveValue *value = &comparison->values[which];
    int bag = comparison->view.position.bag;
    bool is_worth_proving = bag <= PROVEN_BAG && comparison->moves[which].count >= bag;
    if (value->is_proven || (value->is_known && !is_worth_proving))
        return;
    Request request = request_for(comparison, 0, 0);
    request.limits.only_moves = (MoveList){&comparison->moves[which], 1, 1};
    request.limits.movetime_ms /= 2;
    if (is_worth_proving && which == PLAYED) {
        request.strategy.params.peg_nodes *= PROOF_BUDGETS;
        request.limits.has_movetime = limits->solving_ms > 0;
        request.limits.movetime_ms = limits->solving_ms / (limits->simulating_ms ? 4 : 1);
    }
    MoveValue before = *value;
    run(comparison, &request);
    if (before.is_known && !value->is_proven)
        *value = before;
}

static Grade grade_of(const Comparison *comparison, bool best_is_proven) {
    const double errors_in_95_percent = 1.96;
    bool is_same = has_one_move(comparison);
    const MoveValue *played = &comparison->values[PLAYED];
    const MoveValue *best = is_same ? played : &comparison->values[BEST];
    Method method = method_for(&comparison->view, comparison->limits);
    double points = best->points - played->points;
    return (Grade){
        .method = method,
        .was_best = is_same || (method == METHOD_ENDGAME && points <= 0), // endgames have several
        .points_lost = points,
        .win_chance_lost = best->win - played->win,
        .points_noise = errors_in_95_percent * hypot(best->points_error, played->points_error),
        .win_chance_noise = errors_in_95_percent * hypot(best->win_error, played->win_error),
        .best = comparison->moves[BEST],
        .win_chance = played->win,
        .is_searched = best->is_known && played->is_known,
        .is_exact = best_is_proven && best->is_proven && played->is_proven,
        .win_chance_is_proven = played->is_proven,
        .best_line = best->line,
    };
}

Grade judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                 const JudgeLimits *limits, uint64_t seed) {
    Comparison comparison = {judge, knowledge, *view, limits, seed, .moves[PLAYED] = *played};
    comparison.view.rules.challenge = CHALLENGE_VOID; // or the judge might answer with a challenge
    find_best_move(&comparison);
    bool best_is_proven = value_for(&comparison, &comparison.moves[BEST])->is_best;
    if (method_for(view, limits) == METHOD_PREENDGAME) {
        finish_preendgame(&comparison, PLAYED);
        if (!has_one_move(&comparison))
            finish_preendgame(&comparison, BEST);
    } else if (!has_one_move(&comparison)) {
        compare_the_two(&comparison);
    }
    return grade_of(&comparison, best_is_proven);
}

// What a list of every move, best first, says about the one played.
typedef struct {
    Move played; // gains its equity
    bool is_phony;
    bool has_best;
    Grade *grade;
    Equity pass_equity;
} StaticRanking;

double win_chance_after(const WinTable *wins, const Position *position, int placed, double lead) {
    int unseen = position->bag + position->held[position->mover] - placed;
    if (wins)
        return 1 - (double)win_chance(wins, (Equity)(-lead * EQUITY_PER_POINT), unseen) / CERTAIN;
    WinCurve rough = win_curve_untrained(unseen);
    return 1 - win_curve_chance(&rough, -lead);
}

static bool has_same_letters(const Move *a, const Move *b) {
    for (int place = 0; place < RACK_SIZE; place++)
        if (tile_letter(a->tiles[place]) != tile_letter(b->tiles[place]))
            return false;
    return true;
}

static void offer_bingo(Grade *grade, const Move *bingo) {
    for (int index = 0; index < grade->bingo_count; index++)
        if (has_same_letters(&grade->bingos[index], bingo))
            return;
    if (grade->bingo_count < BINGOS_SHOWN)
        grade->bingos[grade->bingo_count++] = *bingo;
}

// Static equity ranks a pass last, whatever it keeps. It keeps about what changing one tile does.
static Equity equity_of_keeping_all(const Move *moves, int count) {
    Equity sum = 0;
    int exchanges = 0;
    for (const Move *move = moves; move < moves + count; move++) {
        if (move->kind == MOVE_EXCHANGE && move->count == 1) {
            sum += move->equity;
            exchanges++;
        }
    }
    return exchanges ? sum / exchanges : 0;
}

static void read_list(void *context, const Move *moves, int count) {
    StaticRanking *ranking = context;
    for (const Move *move = moves; move < moves + count; move++) {
        bool is_played = move_equal(move, &ranking->played);
        if (is_played)
            ranking->played = *move;
        if (is_played && ranking->is_phony)
            continue;
        if (!ranking->has_best)
            ranking->grade->best = *move;
        ranking->has_best = true;
        if (move_is_bingo(move))
            offer_bingo(ranking->grade, move);
    }
    ranking->pass_equity = equity_of_keeping_all(moves, count);
}

static double static_win_chance(const Knowledge *knowledge, const View *view, const Move *move) {
    const Position *position = &view->position;
    int placed = move->kind == MOVE_PLAY ? move->count : 0;
    double lead = position_spread(position) + equity_to_points(move->equity);
    if (position->bag == 0 && placed == position->held[position->mover])
        return (double)win_chance_at_end((int)lead) / CERTAIN;
    if (position->bag == 0) // where equity assumes that the tiles kept are never played
        lead = position_spread(position) + move->score;
    return win_chance_after(knowledge->wins, position, placed, lead);
}

static Grade grade_statically(Player *judge, const Knowledge *knowledge, const View *view,
                              const Move *played) {
    Grade grade = {0};
    StaticRanking ranking = {
        *played, move_is_phony(knowledge->lexicon, &view->position.board, played), .grade = &grade};
    Request request = {
        .mode = MODE_GEN,
        .strategy.params = default_search_params,
        .limits = {.top = INT_MAX, .extra_moves = {&ranking.played, 1, 1}},
        .threads = 1,
        .reporter = {&ranking, .moves = read_list},
    };
    player_think(judge, knowledge, view, &request);
    if (played->kind == MOVE_PASS && view->position.bag > 0)
        ranking.played.equity = ranking.pass_equity;
    grade.points_lost = equity_to_points(grade.best.equity - ranking.played.equity);
    grade.win_chance = static_win_chance(knowledge, view, &ranking.played);
    if (grade.points_lost > 0 && !move_equal(&grade.best, played))
        grade.win_chance_lost = static_win_chance(knowledge, view, &grade.best) - grade.win_chance;
    return grade;
}

const char *method_name(Method method) {
    return (const char *[]){"static", "simulation", "preendgame", "endgame"}[method];
}

double grade_clear_points_lost(const Grade *grade) {
    return grade->points_lost > grade->points_noise ? grade->points_lost : 0;
}

double grade_clear_chance_lost(const Grade *grade) {
    return grade->win_chance_lost > grade->win_chance_noise ? grade->win_chance_lost : 0;
}

bool grade_is_within_noise(const Grade *grade) {
    return !grade->was_best && grade->method != METHOD_STATIC &&
           grade_clear_points_lost(grade) == 0 && grade_clear_chance_lost(grade) == 0;
}

double grade_cost(const Grade *grade) {
    return grade->win_chance_lost + grade->points_lost * default_search_params.spread_weight;
}

Grade judge_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const JudgeLimits *limits) {
    Move played = turn->withdrawn ? move_pass() : turn->move;
    Grade grade = grade_statically(judge, knowledge, view, &played);
    Grade searched = limits->plies ? judge_move(judge, knowledge, view, &played, limits, 0) : grade;
    if (searched.is_searched) {
        memcpy(searched.bingos, grade.bingos, sizeof grade.bingos);
        searched.bingo_count = grade.bingo_count;
        grade = searched;
    }
    grade.was_best = move_equal(&grade.best, &played) ||
                     (limits->plies ? grade_cost(&grade) : grade.points_lost) <= 0;
    grade.points_lost = grade.was_best ? 0 : fmax(0, grade.points_lost);
    grade.win_chance_lost = grade.was_best ? 0 : fmax(0, grade.win_chance_lost);
    // An endgame's best move stays, since its line starts with it.
    if (grade.was_best && grade.best_line.length == 0 &&
        !move_is_phony(knowledge->lexicon, &view->position.board, &played))
        grade.best = played;
    if (limits->plies)
        grade.win_chance = shown_percent(grade.win_chance, grade.win_chance_is_proven) / 100;
    if (grade.was_best || grade_is_within_noise(&grade) || move_is_bingo(&played))
        grade.bingo_count = 0;
    return grade;
}
