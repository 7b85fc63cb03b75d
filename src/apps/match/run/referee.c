#include "match/run/referee.h"

#include "client/connection.h"
#include "notation/moves.h"

struct Referee {
    const Plan *plan;
    const atomic_bool *stop;
    Game *game;
    Player *thinker; // for every player in process: they share its board state and caches
    Remote *remotes[MAX_PLAYERS][2]; // each started when first needed
};

Referee *referee_new(const Plan *plan, const atomic_bool *stop) {
    Referee *referee = g_new0(Referee, 1);
    referee->plan = plan;
    referee->stop = stop;
    referee->game = game_new();
    referee->thinker = plan->in_process ? player_new() : NULL;
    return referee;
}

void referee_free(Referee *referee) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        for (int seat = 0; seat < 2; seat++)
            if (referee->remotes[player][seat])
                remote_free(referee->remotes[player][seat]);
    player_free(referee->thinker);
    game_free(referee->game);
    g_free(referee);
}

const Game *referee_game(const Referee *referee) {
    return referee->game;
}

static bool is_remote(const Plan *plan, int player) {
    return !plan->in_process || !plan->participants[player].spec->builtin;
}

// Another program could remember the tiles from one game of a pair to the other. It sits in a
// different seat in each, so it gets a process for each seat.
static Remote **remote_at(Referee *referee, int player, int seat) {
    const Plan *plan = referee->plan;
    bool per_seat = plan->schedule.paired && !plan->participants[player].spec->builtin;
    return &referee->remotes[player][per_seat ? seat : 0];
}

static Remote *running_remote(Referee *referee, int player, int seat, GError **error) {
    Remote **remote = remote_at(referee, player, seat);
    if (!*remote)
        *remote =
            remote_start(referee->plan, &referee->plan->participants[player], referee->stop, error);
    return *remote;
}

bool referee_try_engines(Referee *referee, GError **error) {
    const Plan *plan = referee->plan;
    for (int player = 0; player < plan->schedule.players; player++) {
        if (is_remote(plan, player) && !running_remote(referee, player, player > 0, error)) {
            error_locate(error, ERROR_BAD_INPUT, "before the first game, %s ",
                         plan->participants[player].name);
            return false;
        }
    }
    return true;
}

static bool seat_player(Referee *referee, const Fixture *fixture, int seat, GError **error) {
    int player = fixture->players[seat];
    if (!is_remote(referee->plan, player))
        return true;
    Remote *remote = running_remote(referee, player, seat, error);
    return remote && remote_new_game(remote, fixture->number, error);
}

// The request is the one that the engine makes of the referee's `go`.
static Move think(Referee *referee, const Participant *participant) {
    const Plan *plan = referee->plan;
    const View *view = game_view(referee->game);
    const GameClock *clock = &referee->game->clocks[view->position.mover];
    Request request = participant->request;
    request.stop = referee->stop;
    request.limits = (Limits){
        .iterations = plan->iterations,
        .has_movetime = plan->movetime_ms > 0,
        .movetime_ms = plan->movetime_ms,
        .has_clock = game_clock_runs(clock),
        .clock_ms = game_clock_left_ms(clock),
        .increment_ms = clock->control.increment_ms,
    };
    if (game_awaits_last_word(referee->game) && player_refusal(view, &request).kind)
        return move_pass();
    return player_think(referee->thinker, &participant->knowledge, view, &request).move;
}

static bool submit(Game *game, const Move *move, GError **error) {
    g_autoptr(GError) fault = NULL;
    if (game_move(game, move, &fault))
        return true;
    const View *view = game_view(game);
    g_autoptr(GString) text = g_string_new(NULL);
    move_write(text, view->rules.alphabet, &view->position.board, move);
    return OFFEND(error, OFFENCE_ILLEGAL_MOVE, "played %s: %s", text->str, fault->message);
}

static bool play_turn(Referee *referee, int player, int seat, GError **error) {
    Game *game = referee->game;
    Move move;
    int64_t asked_at = clock_now();
    if (!is_remote(referee->plan, player))
        move = think(referee, &referee->plan->participants[player]);
    else if (!remote_ask(*remote_at(referee, player, seat), game, &move, error))
        return false;
    game_clock_press(&game->clocks[seat], clock_now() - asked_at);
    return submit(game, &move, error);
}

// Returns the seat that offended, or NO_SEAT.
static int play_out(Referee *referee, const Fixture *fixture, GError **offence) {
    for (int seat = 0; seat < 2; seat++)
        if (!seat_player(referee, fixture, seat, offence))
            return seat;
    while (!referee->game->ending && !atomic_load(referee->stop)) {
        int seat = game_mover(referee->game);
        if (!play_turn(referee, fixture->players[seat], seat, offence))
            return seat;
    }
    return NO_SEAT;
}

bool referee_play(Referee *referee, const Fixture *fixture, GameResult *result) {
    const Plan *plan = referee->plan;
    const Rules *rules = &plan->setup.rules;
    Bag bag = bag_shuffled(rules->alphabet, schedule_bag_seed(&plan->schedule, fixture));
    game_start(referee->game, rules, plan->setup.knowledge.lexicon, &bag, plan->clock);
    g_autoptr(GError) offence = NULL;
    int offender = play_out(referee, fixture, &offence);
    if (atomic_load(referee->stop))
        return false;
    if (offender != NO_SEAT)
        game_forfeit(referee->game, offender);

    *result = result_of_game(referee->game, fixture, offence);
    for (int seat = 0; seat < 2; seat++) {
        Remote **remote = remote_at(referee, fixture->players[seat], seat);
        if (!*remote)
            continue;
        result->seats[seat].memory = remote_memory(*remote);
        if (seat == offender) {
            remote_kill(*remote, offence);
            *remote = NULL;
        }
    }
    return true;
}
