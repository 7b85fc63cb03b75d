#include "match/store/records.h"

#include <inttypes.h>
#include <math.h>

#include "game/game.h"
#include "gcg/write.h"
#include "notation/moves.h"
#include "render/json.h"

static const char *name_at(const MatchPlan *plan, const GameResult *result, int seat) {
    return plan->lineup->participants[result->fixture.players[seat]].name;
}

static json_t *best_move_json(const Game *game, const SeatResult *figures) {
    if (figures->best_entry == NO_ENTRY)
        return json_null();
    g_autoptr(GString) move = g_string_new(NULL);
    game_write_move(move, game, figures->best_entry);
    return json_string(move->str);
}

static json_t *luck_json(SeatLuck luck) {
    return json_pack("{sf sf}", "luck_wins", (double)luck.wins / LUCK_STEPS_PER_WIN, "luck_points",
                     (double)luck.points / LUCK_STEPS_PER_POINT);
}

static json_t *seat_json(const MatchPlan *plan, const Game *game, const GameResult *result,
                         int seat) {
    const SeatResult *figures = &result->seats[seat];
    const GameClock *clock = &game->clocks[seat];
    g_autoptr(GString) rack = g_string_new(NULL);
    rack_write(rack, plan->lineup->setup.rules.alphabet, &game->state.racks[seat]);

    // clang-format off
    json_t *object = json_pack("{ss ss si si si so si ss sI so si so so}",
        "name", name_at(plan, result, seat),
        "result", result_outcome(result, seat),
        "score", figures->score,
        "moves", figures->moves,
        "bingos", figures->bingos,
        "best_move", best_move_json(game, figures),
        "best_move_score", figures->best_move_score,
        "tiles_left", rack->str,
        "time_us", (json_int_t)figures->time_us,
        "time_left_ms",
            game_clock_runs(clock) ? json_integer(game_clock_left_ms(clock)) : json_null(),
        "overtime_penalty", figures->overtime_penalty,
        "peak_memory_kb", json_positive_or_null(figures->memory.peak_kb),
        "private_memory_kb", json_positive_or_null(figures->memory.private_kb));
    // clang-format on
    json_object_update_new(object, overruns_json(&figures->overruns));
    if (result->luck_judge)
        json_object_update_new(object, luck_json(figures->luck));
    return object;
}

static json_t *forfeit_json(const MatchPlan *plan, const GameResult *result) {
    if (result->ending != ENDING_FORFEIT)
        return json_null();
    return json_pack("{ss ss ss}", "name", name_at(plan, result, !result->winner), "fault",
                     engine_fault_name(result->fault), "reason", result->reason);
}

void records_write_line(GString *out, const MatchPlan *plan, const Game *game,
                        const GameResult *result) {
    // clang-format off
    g_autoptr(json_t) line = json_pack("{sI sI ss so s[oo]}",
        "game", (json_int_t)result->fixture.number,
        "deal", (json_int_t)result->fixture.deal,
        "ending", ending_name(result->ending),
        "forfeit", forfeit_json(plan, result),
        "players", seat_json(plan, game, result, 0), seat_json(plan, game, result, 1));
    // clang-format on
    if (plan->openings)
        json_object_set_new(line, "opening",
                            json_integer(1 + schedule_round(&plan->schedule, &result->fixture) %
                                                 plan->openings->lines->len));
    if (result->luck_judge)
        json_object_set_new(line, "luck_judge", json_hash(result->luck_judge));
    json_write(out, line, false);
}

char *records_describe_forfeit(const MatchPlan *plan, const GameResult *result) {
    return g_strdup_printf("%s forfeits: it %s", name_at(plan, result, !result->winner),
                           result->reason);
}

void records_write_gcg(GString *out, const MatchPlan *plan, const Game *game,
                       const GameResult *result) {
    g_autofree char *title = g_strdup_printf("Game %" PRId64, result->fixture.number);
    g_autofree char *note =
        result->ending == ENDING_FORFEIT ? records_describe_forfeit(plan, result) : NULL;
    GcgLabels labels = {{name_at(plan, result, 0), name_at(plan, result, 1)}, title, .note = note};
    gcg_write(out, game, &labels);
}

// Far beyond any game, and small enough that the standings' sums cannot overflow.
enum { MOST_POINTS = 100 * 1000, MOST_MOVES = 100 * 1000, MOST_WINS = 100 };
#define MOST_MEASURED (INT64_C(1) << 40)

char *saved_gcg_path(const char *folder, int64_t number) {
    g_autofree char *name = g_strdup_printf("%06" PRId64 ".gcg", number);
    return g_build_filename(folder, GAMES_FOLDER, name, NULL);
}

static bool read_measure(const json_t *object, const char *key, int64_t *value, GError **error) {
    return json_is_null(json_object_get(object, key)) ||
           json_get_int64(object, key, 0, MOST_MEASURED, value, error);
}

static bool read_overruns(const json_t *object, Overruns *overruns, GError **error) {
    const json_t *count = json_object_get(object, "overruns");
    overruns->is_timed = count && !json_is_null(count);
    return !overruns->is_timed ||
           (json_get_int64(object, "overruns", 0, MOST_MOVES, &overruns->count, error) &&
            read_measure(object, "worst_overrun_ms", &overruns->worst_ms, error));
}

static bool read_luck(const json_t *object, SeatLuck *luck, GError **error) {
    double wins = 0;
    double points = 0;
    if (!json_get_number(object, "luck_wins", -MOST_WINS, MOST_WINS, &wins, error) ||
        !json_get_number(object, "luck_points", -MOST_POINTS, MOST_POINTS, &points, error))
        return false;
    *luck = (SeatLuck){(int)lround(wins * LUCK_STEPS_PER_WIN),
                       (int)lround(points * LUCK_STEPS_PER_POINT)};
    return true;
}

static bool read_figures(const json_t *object, SeatResult *seat, GError **error) {
    seat->best_entry = NO_ENTRY;
    return json_get_int(object, "score", -MOST_POINTS, MOST_POINTS, &seat->score, error) &&
           json_get_int(object, "moves", 0, MOST_MOVES, &seat->moves, error) &&
           json_get_int(object, "bingos", 0, MOST_MOVES, &seat->bingos, error) &&
           json_get_int(object, "best_move_score", 0, MOST_POINTS, &seat->best_move_score, error) &&
           json_get_int(object, "overtime_penalty", 0, MOST_POINTS, &seat->overtime_penalty,
                        error) &&
           read_overruns(object, &seat->overruns, error) &&
           read_measure(object, "time_us", &seat->time_us, error) &&
           read_measure(object, "peak_memory_kb", &seat->memory.peak_kb, error) &&
           read_measure(object, "private_memory_kb", &seat->memory.private_kb, error);
}

static bool has_text(const json_t *object, const char *key, const char *text) {
    return g_strcmp0(json_string_value(json_object_get(object, key)), text) == 0;
}

static bool read_seat(const json_t *players, const Manifest *manifest, int seat, SavedGame *game,
                      GError **error) {
    const json_t *object = json_array_get(players, (size_t)seat);
    const char *name = manifest->names[game->result.fixture.players[seat]];
    if (!has_text(object, "name", name))
        return FAIL(error, ERROR_BAD_INPUT, "player %d of this game must be %s", seat + 1, name);
    game->best_move[seat] = json_string_value(json_object_get(object, "best_move"));
    return json_get_text(object, "tiles_left", &game->tiles_left[seat], error) &&
           read_figures(object, &game->result.seats[seat], error) &&
           (!game->result.luck_judge || read_luck(object, &game->result.seats[seat].luck, error));
}

static bool read_winner(const json_t *players, GameResult *result, GError **error) {
    for (result->winner = NO_SEAT; result->winner < 2; result->winner++)
        if (has_text(json_array_get(players, 0), "result", result_outcome(result, 0)) &&
            has_text(json_array_get(players, 1), "result", result_outcome(result, 1)))
            return true;
    return FAIL(error, ERROR_BAD_INPUT, "the results must be a win and a loss, or two ties");
}

static bool read_forfeit(const json_t *forfeit, GameResult *result, GError **error) {
    const char *reason = NULL;
    if (result->winner == NO_SEAT)
        return FAIL(error, ERROR_BAD_INPUT, "a forfeit cannot be a tie");
    if (!json_get_text(forfeit, "reason", &reason, error))
        return false;
    result_set_reason(result, reason);
    for (result->fault = 0; result->fault < ENGINE_FAULTS; result->fault++)
        if (has_text(forfeit, "fault", engine_fault_name(result->fault)))
            return true;
    return FAIL(error, ERROR_BAD_INPUT, "\"fault\" names no fault");
}

static bool read_ending(const json_t *line, GameResult *result, GError **error) {
    for (result->ending = ENDING_OUT; result->ending < ENDINGS; result->ending++)
        if (has_text(line, "ending", ending_name(result->ending)))
            return result->ending != ENDING_FORFEIT ||
                   read_forfeit(json_object_get(line, "forfeit"), result, error);
    return FAIL(error, ERROR_BAD_INPUT, "\"ending\" names no ending");
}

static bool read_game(const json_t *line, const Manifest *manifest, SavedGame *game,
                      GError **error) {
    GameRange range = schedule_range(&manifest->schedule, manifest->shard);
    int64_t number = 0;
    if (!json_get_int64(line, "game", range.first, range.last, &number, error))
        return false;
    game->result.fixture = schedule_fixture(&manifest->schedule, number);
    const json_t *players = json_object_get(line, "players");
    return json_get_hash(line, "luck_judge", &game->result.luck_judge, error) &&
           read_seat(players, manifest, 0, game, error) &&
           read_seat(players, manifest, 1, game, error) &&
           read_winner(players, &game->result, error) && read_ending(line, &game->result, error);
}

typedef struct {
    const char *folder;
    const Manifest *manifest;
    const RecordVisitor *visitor;
    RecordsRead *reading;
} RecordReader;

static bool take_game(void *context, const json_t *line, GError **error) {
    const RecordReader *reader = context;
    SavedGame game = {.folder = reader->folder};
    if (!read_game(line, reader->manifest, &game, error))
        return false;
    if (game_set_add(reader->visitor->seen, game.result.fixture.number))
        reader->visitor->visit(reader->visitor->context, &game);
    else
        reader->reading->repeats++;
    return true;
}

bool records_read(const char *folder, const Manifest *manifest, const RecordVisitor *visitor,
                  RecordsRead *reading, GError **error) {
    reading->repeats = 0;
    return journal_read(folder, LINES_FILE, take_game,
                        &(RecordReader){folder, manifest, visitor, reading}, &reading->journal,
                        error);
}
