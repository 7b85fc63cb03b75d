#include "grade/judge.h"

enum { BEST, PLAYED };

typedef struct {
    bool is_known;
    double points;
    double win;
    EndgameLine line;
} Value;

typedef struct {
    Move moves[2];
    Value values[2];
    int spread; // before either
} Comparison;

// Lists come best first, so the first line of another move is the one to keep.
static Value *value_for(Comparison *comparison, const Move *move) {
    return &comparison->values[move_equal(move, &comparison->moves[PLAYED]) ? PLAYED : BEST];
}

static void note_simulation(void *context, const SimLine *lines, int count) {
    for (int i = count - 1; i >= 0; i--)
        *value_for(context, &lines[i].move) =
            (Value){.is_known = true, .points = lines[i].equity, .win = lines[i].win};
}

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    Comparison *comparison = context;
    for (int i = count - 1; i >= 0; i--) {
        int final = comparison->spread + lines[i].spread;
        *value_for(comparison, &lines[i].moves[0]) =
            (Value){true, lines[i].spread, final ? final > 0 : 0.5, lines[i]};
    }
}

// `go endgame` would run until proven, however long that took. A player's solver has a budget.
static Request request_for(const View *view, const JudgeLimits *effort, int iterations,
                           uint64_t seed, Comparison *comparison) {
    bool has_bag = view->position.bag > 0;
    int ms = has_bag ? effort->simulating_ms : effort->solving_ms;
    return (Request){
        .mode = has_bag ? MODE_SIM : MODE_AUTO,
        .strategy = {MIDGAME_SIM, ENDGAME_EXACT, .plies = effort->plies,
                     .candidates = effort->candidates, .iterations = iterations},
        .limits = {.has_movetime = ms > 0, .movetime_ms = ms / 2},
        .seed = seed,
        .threads = 1,
        .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB,
        .reporter = {comparison, .sim = note_simulation, .endgame = note_endgame},
    };
}

static Loss loss_of(const Comparison *comparison, const View *view) {
    bool is_same = move_equal(&comparison->moves[BEST], &comparison->moves[PLAYED]);
    const Value *played = &comparison->values[PLAYED];
    const Value *best = is_same ? played : &comparison->values[BEST];
    double points = best->points - played->points;
    return (Loss){
        .was_best = is_same || (view->position.bag == 0 && points <= 0), // endgames have several
        .points = points,
        .win_chance = best->win - played->win,
        .best = comparison->moves[BEST],
        .win_after = played->win,
        .is_measured = best->is_known && played->is_known,
        .is_exact = best->line.exact && played->line.exact,
        .best_line = best->line,
    };
}

Loss judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                const JudgeLimits *effort, uint64_t seed) {
    View unchallenged = *view; // or the judge might answer with a challenge
    unchallenged.rules.challenge = CHALLENGE_VOID;
    Comparison comparison = {.moves[PLAYED] = *played, .spread = position_spread(&view->position)};
    const MoveList just_played = {&comparison.moves[PLAYED], 1, 1};

    Request choose =
        request_for(view, effort, effort->choosing_iterations, hash_combine(seed, 0), &comparison);
    if (!move_is_phony(knowledge->lexicon, &view->position.board, played))
        choose.limits.extra_moves = just_played;
    comparison.moves[BEST] = player_think(judge, knowledge, &unchallenged, &choose).move;
    if (move_equal(&comparison.moves[BEST], played))
        return loss_of(&comparison, view);

    Request measure =
        request_for(view, effort, effort->measuring_iterations, hash_combine(seed, 1), &comparison);
    bool best_is_proven = comparison.values[BEST].line.exact;
    measure.limits.top = 2;
    measure.limits.only_moves = best_is_proven ? just_played : (MoveList){comparison.moves, 2, 2};
    comparison.values[PLAYED] = (Value){0};
    player_think(judge, knowledge, &unchallenged, &measure);
    return loss_of(&comparison, view);
}
