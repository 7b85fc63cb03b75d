#include "report/judge.h"

enum { BEST, PLAYED };

typedef struct {
    Move moves[2];
    int spread; // before either
    double points[2];
    double wins[2];
} Comparison;

static void note_value(Comparison *comparison, const Move *move, double points, double win) {
    int which = move_equal(move, &comparison->moves[PLAYED]) ? PLAYED : BEST;
    comparison->points[which] = points;
    comparison->wins[which] = win;
}

static void note_simulation(void *context, const SimLine *lines, int count) {
    for (int i = 0; i < count; i++)
        note_value(context, &lines[i].move, lines[i].equity, lines[i].win);
}

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    Comparison *comparison = context;
    for (int i = 0; i < count; i++) {
        int final = comparison->spread + lines[i].spread;
        note_value(comparison, &lines[i].moves[0], lines[i].spread, final ? final > 0 : 0.5);
    }
}

// `go endgame` would run until proven, however long that took. A player's solver has a budget.
static Request request_for(const View *view, const Effort *effort, int iterations, uint64_t seed) {
    return (Request){
        .mode = view->position.bag > 0 ? MODE_SIM : MODE_AUTO,
        .strategy = {MIDGAME_SIM, ENDGAME_EXACT, .plies = effort->plies,
                     .candidates = effort->candidates, .iterations = iterations},
        .seed = seed,
        .threads = 1,
        .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB,
    };
}

Loss judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                const Effort *effort, uint64_t seed) {
    View unchallenged = *view; // or the judge might answer with a challenge
    unchallenged.rules.challenge = CHALLENGE_VOID;
    Comparison comparison = {.moves[PLAYED] = *played, .spread = position_spread(&view->position)};

    Request choose = request_for(view, effort, effort->choosing_iterations, hash_combine(seed, 0));
    choose.limits.extra_moves = (MoveList){&comparison.moves[PLAYED], 1, 1};
    comparison.moves[BEST] = player_think(judge, knowledge, &unchallenged, &choose).move;
    if (move_equal(&comparison.moves[BEST], played))
        return (Loss){.was_best = true};

    Request measure =
        request_for(view, effort, effort->measuring_iterations, hash_combine(seed, 1));
    measure.limits = (Limits){.top = 2, .only_moves = {comparison.moves, 2, 2}};
    measure.reporter = (Reporter){&comparison, .sim = note_simulation, .endgame = note_endgame};
    player_think(judge, knowledge, &unchallenged, &measure);
    double points = comparison.points[BEST] - comparison.points[PLAYED];
    return (Loss){
        .was_best = view->position.bag == 0 && points <= 0, // endgames often have several
        .points = points,
        .win_chance = comparison.wins[BEST] - comparison.wins[PLAYED],
    };
}
