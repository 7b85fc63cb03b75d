#include "grade/judge.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "search/params.h"

enum { BEST, PLAYED };

typedef struct {
    bool is_known;
    double points;
    double win;
    EndgameLine line;
} MoveValue;

typedef struct {
    Move moves[2];
    MoveValue values[2];
    int spread; // before either
} Comparison;

// Lists come best first, so the first line of another move is the one to keep.
static MoveValue *value_for(Comparison *comparison, const Move *move) {
    return &comparison->values[move_equal(move, &comparison->moves[PLAYED]) ? PLAYED : BEST];
}

static void note_simulation(void *context, const SimLine *lines, int count) {
    for (int i = count - 1; i >= 0; i--)
        *value_for(context, &lines[i].move) =
            (MoveValue){.is_known = true, .points = lines[i].equity, .win = lines[i].win};
}

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    Comparison *comparison = context;
    for (int i = count - 1; i >= 0; i--) {
        int final = comparison->spread + lines[i].spread;
        *value_for(comparison, &lines[i].moves[0]) =
            (MoveValue){true, lines[i].spread, final ? final > 0 : 0.5, lines[i]};
    }
}

// `go endgame` would run until proven, however long that took. A player's solver has a budget.
static Request request_for(const View *view, const JudgeLimits *limits, int iterations,
                           uint64_t seed, Comparison *comparison) {
    bool has_bag = view->position.bag > 0;
    int ms = has_bag ? limits->simulating_ms : limits->solving_ms;
    return (Request){
        .mode = has_bag ? MODE_SIM : MODE_AUTO,
        .strategy = {MIDGAME_SIM, ENDGAME_EXACT, .plies = limits->plies,
                     .candidates = limits->candidates, .iterations = iterations,
                     .params = default_search_params},
        .limits = {.has_movetime = ms > 0, .movetime_ms = ms / 2},
        .seed = seed,
        .threads = 1,
        .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB,
        .reporter = {comparison, .sim = note_simulation, .endgame = note_endgame},
    };
}

static Grade grade_of(const Comparison *comparison, const View *view) {
    bool is_same = move_equal(&comparison->moves[BEST], &comparison->moves[PLAYED]);
    const MoveValue *played = &comparison->values[PLAYED];
    const MoveValue *best = is_same ? played : &comparison->values[BEST];
    double points = best->points - played->points;
    return (Grade){
        .was_best = is_same || (view->position.bag == 0 && points <= 0), // endgames have several
        .points_lost = points,
        .win_chance_lost = best->win - played->win,
        .best = comparison->moves[BEST],
        .win_chance = played->win,
        .is_searched = best->is_known && played->is_known,
        .is_exact = best->line.exact && played->line.exact,
        .best_line = best->line,
    };
}

Grade judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                 const JudgeLimits *limits, uint64_t seed) {
    View unchallenged = *view; // or the judge might answer with a challenge
    unchallenged.rules.challenge = CHALLENGE_VOID;
    Comparison comparison = {.moves[PLAYED] = *played, .spread = position_spread(&view->position)};
    const MoveList just_played = {&comparison.moves[PLAYED], 1, 1};

    Request choose =
        request_for(view, limits, limits->choosing_iterations, hash_combine(seed, 0), &comparison);
    if (!move_is_phony(knowledge->lexicon, &view->position.board, played))
        choose.limits.extra_moves = just_played;
    comparison.moves[BEST] = player_think(judge, knowledge, &unchallenged, &choose).move;
    if (move_equal(&comparison.moves[BEST], played))
        return grade_of(&comparison, view);

    Request measure =
        request_for(view, limits, limits->measuring_iterations, hash_combine(seed, 1), &comparison);
    bool best_is_proven = comparison.values[BEST].line.exact;
    measure.limits.top = 2;
    measure.limits.only_moves = best_is_proven ? just_played : (MoveList){comparison.moves, 2, 2};
    comparison.values[PLAYED] = (MoveValue){0};
    player_think(judge, knowledge, &unchallenged, &measure);
    return grade_of(&comparison, view);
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
    if (grade.was_best || move_is_bingo(&played))
        grade.bingo_count = 0;
    return grade;
}
