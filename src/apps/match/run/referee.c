#include "match/run/referee.h"

#include "client/client.h"

// Less than this may be the system's doing, in waking a process and carrying its answer.
enum { LEAST_OVERRUN_MS = 10 };

struct Referee {
    const MatchPlan *plan;
    const atomic_bool *stop;
    Game *game;
    Player *thinker;      // for every player in process: they share its board state and caches
    LuckJudge *judge;     // NULL unless luck is wanted
    Overruns overruns[2]; // in this game, by seat
    Request requests[MAX_PLAYERS];
    Client clients[MAX_PLAYERS][2]; // each started when first needed
};

Referee *referee_new(const MatchPlan *plan, const atomic_bool *stop) {
    Referee *referee = g_new0(Referee, 1);
    referee->plan = plan;
    referee->stop = stop;
    referee->game = game_new();
    referee->thinker = plan->in_process ? player_new() : NULL;
    referee->judge = plan->schedule.luck_judge ? luck_judge_new() : NULL;
    for (int player = 0; player < plan->lineup->players; player++) {
        const Participant *participant = &plan->lineup->participants[player];
        referee->requests[player] = participant->request;
        for (int seat = 0; seat < 2; seat++)
            referee->clients[player][seat] = (Client){plan->lineup, participant, .stop = stop};
    }
    return referee;
}

void referee_free(Referee *referee) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        for (int seat = 0; seat < 2; seat++)
            client_quit(&referee->clients[player][seat]);
    if (referee->judge)
        luck_judge_free(referee->judge);
    player_free(referee->thinker);
    game_free(referee->game);
    g_free(referee);
}

const Game *referee_game(const Referee *referee) {
    return referee->game;
}

static bool is_remote(const MatchPlan *plan, int player) {
    return !plan->in_process || !plan->lineup->participants[player].spec->builtin;
}

// Another program could remember the tiles from one game of a pair to the other. It sits in a
// different seat in each, so it gets a process for each seat.
static Client *client_at(Referee *referee, int player, int seat) {
    const MatchPlan *plan = referee->plan;
    const Participant *participant = &plan->lineup->participants[player];
    bool per_seat = plan->schedule.paired && !participant->spec->builtin;
    return &referee->clients[player][per_seat ? seat : 0];
}

bool referee_try_engines(Referee *referee, GError **error) {
    const MatchPlan *plan = referee->plan;
    for (int player = 0; player < plan->schedule.players; player++) {
        if (is_remote(plan, player) &&
            !client_start(client_at(referee, player, player > 0), error)) {
            error_locate(error, ERROR_BAD_INPUT, "before the first game, %s ",
                         plan->lineup->participants[player].name);
            return false;
        }
    }
    return true;
}

const Connection *referee_connection(Referee *referee, int player) {
    return &client_at(referee, player, player > 0)->connection;
}

void referee_set_trial(Referee *referee, int player, const Setting *settings, int count) {
    const Lineup *lineup = referee->plan->lineup;
    if (!is_remote(referee->plan, player))
        lineup_request_with(lineup, &lineup->participants[player], settings, count,
                            &referee->requests[player], NULL);
    for (int seat = 0; seat < 2; seat++) {
        referee->clients[player][seat].trial = settings;
        referee->clients[player][seat].trial_count = count;
    }
}

// The request is the one that the engine makes of the referee's `go`.
static Move think(Referee *referee, int player, const MoveLimit *limit) {
    const Participant *participant = &referee->plan->lineup->participants[player];
    const View *view = game_view(referee->game);
    const GameClock *clock = &referee->game->clocks[view->position.mover];
    Request request = referee->requests[player];
    request.stop = referee->stop;
    request.limits = (Limits){
        .iterations = limit->iterations,
        .has_movetime = limit->movetime_ms > 0,
        .movetime_ms = limit->movetime_ms,
        .has_clock = game_clock_runs(clock),
        .clock_ms = game_clock_left_ms(clock),
        .increment_ms = clock->control.increment_ms,
    };
    if (game_awaits_last_word(referee->game) && player_refusal(view, &request).kind)
        return move_pass();
    return player_think(referee->thinker, &participant->knowledge, view, &request).move;
}

static void note_lateness(Overruns *overruns, int64_t late_ms) {
    if (late_ms <= LEAST_OVERRUN_MS)
        return;
    overruns->count++;
    overruns->worst_ms = MAX(overruns->worst_ms, late_ms);
}

// A wait ends only roughly on time, and a player in process cannot be stopped at all. So the
// margin is enforced here, whether or not an answer came.
static bool check_lateness(const Lineup *lineup, const GameClock *clock, int64_t late_ns,
                           GError **fault) {
    bool loses_on_time = game_clock_runs(clock) && lineup->overtime_loses;
    if (late_ns <= lineup->margin_ms * NS_PER_MS || !(loses_on_time || lineup->has_margin))
        return !*fault;
    if (loses_on_time && g_error_matches(*fault, ENGINE_FAULT, ENGINE_HANG))
        g_clear_error(fault);
    if (*fault)
        return false;
    if (loses_on_time)
        return ENGINE_FAIL(fault, ENGINE_OUT_OF_TIME, "ran out of time");
    return ENGINE_FAIL(fault, ENGINE_HANG, "went %.1f ms over its time",
                       (double)late_ns / NS_PER_MS);
}

static bool play_turn(Referee *referee, int player, int seat, GError **fault) {
    const Lineup *lineup = referee->plan->lineup;
    Game *game = referee->game;
    MoveLimit limit = lineup_limit(lineup, &lineup->participants[player]);
    int64_t allowed_ms = time_allowed_ms(&limit, game);
    Move move = move_pass();
    int64_t asked_at = clock_now();
    if (is_remote(referee->plan, player))
        client_choose_move(client_at(referee, player, seat), game, &move, fault);
    else
        move = think(referee, player, &limit);
    int64_t spent_ns = clock_now() - asked_at;
    int64_t late_ns = allowed_ms < 0 ? 0 : spent_ns - allowed_ms * NS_PER_MS;
    note_lateness(&referee->overruns[seat], late_ns / NS_PER_MS);
    if (!check_lateness(lineup, &game->clocks[seat], late_ns, fault))
        return false;
    game_clock_press(&game->clocks[seat], spent_ns);
    return make_engine_move(game, &move, fault);
}

// Returns the seat that is at fault, or NO_SEAT.
static int play_out(Referee *referee, const Fixture *fixture, GError **fault) {
    for (int seat = 0; seat < 2; seat++) {
        int player = fixture->players[seat];
        if (is_remote(referee->plan, player) &&
            !client_new_game(client_at(referee, player, seat), fixture->number, fault))
            return seat;
    }
    while (!referee->game->ending && !atomic_load(referee->stop)) {
        int seat = game_mover(referee->game);
        if (!play_turn(referee, fixture->players[seat], seat, fault))
            return seat;
    }
    return NO_SEAT;
}

static void start_game(Referee *referee, const Fixture *fixture) {
    const MatchPlan *plan = referee->plan;
    const Lineup *lineup = plan->lineup;
    Game *game = referee->game;
    View start = view_start(&lineup->setup.rules);
    if (plan->openings)
        openings_set_up(plan->openings, schedule_round(&plan->schedule, fixture), &lineup->setup,
                        game);
    else
        game_set_up(game, &start, lineup->setup.knowledge.lexicon);
    Bag bag = game_shuffle(game, schedule_bag_seed(&plan->schedule, fixture));
    game_deal(game, &bag);
    for (int seat = 0; seat < 2; seat++) {
        MoveLimit limit = lineup_limit(lineup, &lineup->participants[fixture->players[seat]]);
        game->clocks[seat] = game_clock_start(limit.clock);
        referee->overruns[seat] = (Overruns){.is_timed = limit_is_timed(&limit)};
    }
}

static void add_luck(Referee *referee, GameResult *result) {
    const MatchPlan *plan = referee->plan;
    SeatLuck seats[2];
    judge_seats(referee->judge, &plan->lineup->setup.knowledge, referee->game, &plan->schedule,
                &result->fixture, seats);
    result_set_luck(result, plan->schedule.luck_judge, seats);
}

bool referee_play(Referee *referee, const Fixture *fixture, GameResult *result) {
    start_game(referee, fixture);
    g_autoptr(GError) fault = NULL;
    int forfeiter = play_out(referee, fixture, &fault);
    if (atomic_load(referee->stop))
        return false;
    if (forfeiter != NO_SEAT)
        game_forfeit(referee->game, forfeiter);

    *result = result_of_game(referee->game, fixture, fault);
    for (int seat = 0; seat < 2; seat++) {
        Client *client = client_at(referee, fixture->players[seat], seat);
        result->seats[seat].overruns = referee->overruns[seat];
        if (client->connection.process)
            result->seats[seat].memory = process_memory(client->connection.process);
        if (seat == forfeiter)
            client_kill(client, fault);
    }
    if (referee->judge)
        add_luck(referee, result);
    return true;
}
