#include "match/stats/standings.h"

#include <inttypes.h>

Standings *standings_new(const Schedule *schedule, const char *const names[]) {
    Standings *standings = g_new0(Standings, 1);
    standings->schedule = *schedule;
    standings->players = g_new0(Standing, schedule->players);
    standings->awaiting_twin = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    for (int player = 0; player < schedule->players; player++)
        standings->players[player].name = g_strdup(names[player]);
    return standings;
}

void standings_free(Standings *standings) {
    for (int player = 0; player < standings->schedule.players; player++)
        g_free(standings->players[player].name);
    g_hash_table_unref(standings->awaiting_twin);
    g_free(standings->players);
    g_free(standings);
}

static int half_points_of(const GameResult *result, int seat) {
    return result->winner == NO_SEAT ? 1 : result->winner == seat ? HALF_POINTS_PER_WIN : 0;
}

static int spread_of(const GameResult *result, int seat) {
    return result->seats[seat].score - result->seats[!seat].score;
}

static bool has_scores(const GameResult *result) {
    return result->ending != ENDING_FORFEIT;
}

// `twin` is the pair's other game, in which the player had the other seat, if it came first.
static void add_to_record(Record *record, const GameResult *result, int seat,
                          const GameResult *twin) {
    record->wins += result->winner == seat;
    record->losses += result->winner == !seat;
    record->ties += result->winner == NO_SEAT;
    sample_add(&record->half_points, half_points_of(result, seat));
    if (twin)
        sample_pair_up(&record->half_points, half_points_of(result, seat),
                       half_points_of(twin, !seat));
    if (!has_scores(result))
        return;
    sample_add(&record->spread, spread_of(result, seat));
    if (twin && has_scores(twin))
        sample_pair_up(&record->spread, spread_of(result, seat), spread_of(twin, !seat));
}

static int luck_of(const GameResult *result, int seat) {
    return result->seats[seat].luck.points - result->seats[!seat].luck.points;
}

// Luck is zero on average over all games, but not over those that escape a forfeit: an engine may
// crash on its blanks. So a forfeited game has no spread, but its luck is taken off all the same.
static SamplePart adjusted_spread_of(const GameResult *result, int seat) {
    int spread = has_scores(result) ? spread_of(result, seat) : 0;
    return (SamplePart){spread * LUCK_STEPS_PER_POINT - luck_of(result, seat), has_scores(result)};
}

static void add_luck(Record *record, const GameResult *result, int seat, const GameResult *twin) {
    sample_add(&record->luck, luck_of(result, seat));
    sample_add(&record->adjusted_wins, result_adjusted_wins(result, seat));
    sample_add_part(&record->adjusted_spread, adjusted_spread_of(result, seat));
    if (!twin)
        return;
    sample_pair_up(&record->luck, luck_of(result, seat), luck_of(twin, !seat));
    sample_pair_up(&record->adjusted_wins, result_adjusted_wins(result, seat),
                   result_adjusted_wins(twin, !seat));
    sample_pair_up_parts(&record->adjusted_spread, adjusted_spread_of(result, seat),
                         adjusted_spread_of(twin, !seat));
}

static void add_overruns(Overruns *all, const Overruns *more) {
    all->is_timed |= more->is_timed;
    all->count += more->count;
    all->worst_ms = MAX(all->worst_ms, more->worst_ms);
}

static void add_outcome(Record *record, const GameResult *result, int seat, const GameResult *twin,
                        bool paired) {
    if (!paired)
        record->outcomes.counts[2 * half_points_of(result, seat)]++;
    else if (twin)
        record->outcomes.counts[half_points_of(result, seat) + half_points_of(twin, !seat)]++;
}

static void add_scores(Standing *standing, const SeatResult *seat) {
    bool is_first = standing->record.spread.games == 1;
    standing->score += seat->score;
    standing->moves += seat->moves;
    standing->bingos += seat->bingos;
    standing->time_us += seat->time_us;
    standing->high_score = is_first ? seat->score : max_int(standing->high_score, seat->score);
    standing->high_move_score = max_int(standing->high_move_score, seat->best_move_score);
}

static void add_seat(Standings *standings, const GameResult *result, int seat,
                     const GameResult *twin) {
    const int *players = result->fixture.players;
    Standing *standing = &standings->players[players[seat]];
    Record *records[] = {&standing->record, &standing->against[players[!seat]]};
    for (size_t i = 0; i < G_N_ELEMENTS(records); i++) {
        add_to_record(records[i], result, seat, twin);
        add_outcome(records[i], result, seat, twin, standings->schedule.paired);
        if (standings->schedule.luck_judge)
            add_luck(records[i], result, seat, twin);
    }
    add_overruns(&standing->overruns, &result->seats[seat].overruns);
    MemoryUse memory = result->seats[seat].memory;
    standing->memory.peak_kb = MAX(standing->memory.peak_kb, memory.peak_kb);
    standing->memory.private_kb = MAX(standing->memory.private_kb, memory.private_kb);
    if (has_scores(result))
        add_scores(standing, &result->seats[seat]);
    else
        standing->forfeits += result->winner != seat;
}

void standings_add(Standings *standings, const GameResult *result) {
    const GameResult *twin = g_hash_table_lookup(standings->awaiting_twin, &result->fixture.deal);
    standings->games++;
    for (int seat = 0; seat < 2; seat++)
        add_seat(standings, result, seat, twin);
    if (twin) {
        g_hash_table_remove(standings->awaiting_twin, &result->fixture.deal);
    } else if (standings->schedule.paired) {
        GameResult *kept = g_memdup2(result, sizeof *result);
        g_hash_table_insert(standings->awaiting_twin, &kept->fixture.deal, kept);
    }
}

Estimate record_win_rate(const Record *record, const Schedule *schedule) {
    Estimate rate = sample_win_rate(&record->half_points, schedule->paired);
    if (!schedule->until_decided)
        return rate;
    Estimate bounds = sequential_win_rate(&record->outcomes, schedule_pairings(schedule));
    return (Estimate){rate.mean, bounds.low, bounds.high};
}

Findings record_findings(const Record *record, const Schedule *schedule, ResultsKind kind) {
    bool is_plain = kind == RESULTS_PLAIN;
    bool is_fixed = !schedule_may_stop_early(schedule);
    Estimate rate = is_plain ? record_win_rate(record, schedule)
                             : sample_adjusted_win_rate(&record->adjusted_wins, LUCK_STEPS_PER_WIN);
    return (Findings){
        .win_rate = rate,
        .elo = estimate_elo(rate),
        .spread = is_plain ? sample_mean(&record->spread)
                           : sample_mean_in_steps(&record->adjusted_spread, LUCK_STEPS_PER_POINT),
        .win_rate_is_tested = is_fixed || (is_plain && schedule->until_decided),
        .spread_is_tested = is_fixed,
    };
}

Estimate record_luck(const Record *record) {
    return sample_mean_in_steps(&record->luck, LUCK_STEPS_PER_POINT);
}

SprtState standings_sprt(const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    const Record *record = &standings->players[0].record;
    return schedule->sprt.is_adjusted
               ? sprt_state(&schedule->sprt, &record->adjusted_wins, LUCK_STEPS_PER_WIN)
               : sprt_state(&schedule->sprt, &record->half_points, HALF_POINTS_PER_WIN);
}

bool standings_are_decided(const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    if (schedule_has_sprt(schedule))
        return standings_sprt(standings).verdict != SPRT_UNDECIDED;
    int pairings = schedule_pairings(schedule);
    if (!schedule->until_decided || standings->games % (2 * (int64_t)pairings) != 0)
        return false;
    for (int first = 0; first < schedule->players; first++)
        for (int second = first + 1; second < schedule->players; second++)
            if (schedule_pairs_up(schedule, first, second) &&
                !sequential_is_decided(&standings->players[first].against[second].outcomes,
                                       pairings))
                return false;
    return true;
}

double standing_per_game(const Standing *standing, int64_t total) {
    int64_t games = standing->record.spread.games;
    return games ? (double)total / (double)games : 0;
}

double standing_ms_per_move(const Standing *standing) {
    return standing->moves ? (double)standing->time_us / 1000 / (double)standing->moves : 0;
}

char *record_describe(const Record *record) {
    return g_strdup_printf("%" PRId64 "-%" PRId64 "-%" PRId64, record->wins, record->losses,
                           record->ties);
}
