#include "match/run/referee.h"

#include "client/client.h"

struct Referee {
    const MatchPlan *plan;
    const atomic_bool *stop;
    Game *game;
    Player *thinker; // for every player in process: they share its board state and caches
    Client clients[MAX_PLAYERS][2]; // each started when first needed
};

Referee *referee_new(const MatchPlan *plan, const atomic_bool *stop) {
    Referee *referee = g_new0(Referee, 1);
    referee->plan = plan;
    referee->stop = stop;
    referee->game = game_new();
    referee->thinker = plan->in_process ? player_new() : NULL;
    for (int player = 0; player < plan->lineup->players; player++)
        for (int seat = 0; seat < 2; seat++)
            referee->clients[player][seat] =
                (Client){plan->lineup, &plan->lineup->participants[player], .stop = stop};
    return referee;
}

void referee_free(Referee *referee) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        for (int seat = 0; seat < 2; seat++)
            client_quit(&referee->clients[player][seat]);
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

// The request is the one that the engine makes of the referee's `go`.
static Move think(Referee *referee, const Participant *participant) {
    const MoveLimit *limit = &referee->plan->lineup->limit;
    const View *view = game_view(referee->game);
    const GameClock *clock = &referee->game->clocks[view->position.mover];
    Request request = participant->request;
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

static bool play_turn(Referee *referee, int player, int seat, GError **error) {
    Game *game = referee->game;
    Move move;
    int64_t asked_at = clock_now();
    if (!is_remote(referee->plan, player))
        move = think(referee, &referee->plan->lineup->participants[player]);
    else if (!client_choose_move(client_at(referee, player, seat), game, &move, error))
        return false;
    game_clock_press(&game->clocks[seat], clock_now() - asked_at);
    return make_engine_move(game, &move, error);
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

bool referee_play(Referee *referee, const Fixture *fixture, GameResult *result) {
    const MatchPlan *plan = referee->plan;
    const Rules *rules = &plan->lineup->setup.rules;
    Bag bag = bag_shuffled(rules->alphabet, schedule_bag_seed(&plan->schedule, fixture));
    game_start(referee->game, rules, plan->lineup->setup.knowledge.lexicon, &bag,
               plan->lineup->limit.clock);
    g_autoptr(GError) fault = NULL;
    int forfeiter = play_out(referee, fixture, &fault);
    if (atomic_load(referee->stop))
        return false;
    if (forfeiter != NO_SEAT)
        game_forfeit(referee->game, forfeiter);

    *result = result_of_game(referee->game, fixture, fault);
    for (int seat = 0; seat < 2; seat++) {
        Client *client = client_at(referee, fixture->players[seat], seat);
        if (client->connection.process)
            result->seats[seat].memory = process_memory(client->connection.process);
        if (seat == forfeiter)
            client_kill(client, fault);
    }
    return true;
}
