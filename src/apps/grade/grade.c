#include "grade/grade.h"

#include <limits.h>
#include <math.h>

#include "search/params.h"

// What a list of every move, best first, says about the one played.
typedef struct {
    Move played; // gains its equity
    bool is_phony;
    bool has_best;
    Grade *grade;
    Equity pass_equity;
} Listing;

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
    Listing *listing = context;
    for (const Move *move = moves; move < moves + count; move++) {
        bool is_played = move_equal(move, &listing->played);
        if (is_played)
            listing->played = *move;
        if (is_played && listing->is_phony)
            continue;
        if (!listing->has_best)
            listing->grade->best = *move;
        listing->has_best = true;
        if (move_is_bingo(move))
            offer_bingo(listing->grade, move);
    }
    listing->pass_equity = equity_of_keeping_all(moves, count);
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
    Listing listing = {*played, move_is_phony(knowledge->lexicon, &view->position.board, played),
                       .grade = &grade};
    Request request = {
        .mode = MODE_GEN,
        .limits = {.top = INT_MAX, .extra_moves = {&listing.played, 1, 1}},
        .threads = 1,
        .reporter = {&listing, .moves = read_list},
    };
    player_think(judge, knowledge, view, &request);
    if (played->kind == MOVE_PASS && view->position.bag > 0)
        listing.played.equity = listing.pass_equity;
    grade.points_lost = equity_to_points(grade.best.equity - listing.played.equity);
    grade.win_chance = static_win_chance(knowledge, view, &listing.played);
    if (grade.points_lost > 0 && !move_equal(&grade.best, played))
        grade.win_chance_lost = static_win_chance(knowledge, view, &grade.best) - grade.win_chance;
    return grade;
}

// The static figures stand if the search had no time for any.
static void search(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                   const JudgeLimits *effort, Grade *grade) {
    Loss loss = judge_move(judge, knowledge, view, played, effort, 0);
    if (!loss.is_measured)
        return;
    grade->best = loss.best;
    grade->points_lost = loss.points;
    grade->win_chance_lost = loss.win_chance;
    grade->win_chance = loss.win_after;
    grade->is_exact = loss.is_exact;
    grade->best_line = loss.best_line;
}

double grade_cost(const Grade *grade) {
    return grade->win_chance_lost + grade->points_lost * default_search_params.spread_weight;
}

Grade grade_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const Depth *depth) {
    Move played = turn->withdrawn ? move_pass() : turn->move;
    Grade grade = grade_statically(judge, knowledge, view, &played);
    if (!depth->is_static)
        search(judge, knowledge, view, &played, &depth->effort, &grade);
    grade.was_best = move_equal(&grade.best, &played) ||
                     (depth->is_static ? grade.points_lost : grade_cost(&grade)) <= 0;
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
