#include "match/run/referee.h"

#include "client/client.h"
#include "match/run/table.h"

struct Referee {
    const MatchPlan *plan;
    const atomic_bool *stop;
    Table tables[MAX_TABLES];
    Player *thinker;  // for every player in process: they share its board state and caches
    LuckJudge *judge; // NULL unless luck is wanted
    MemoryUse memory[MAX_PLAYERS]; // as last measured
    Request requests[MAX_PLAYERS];
    Client clients[MAX_PLAYERS][2]; // each started when first needed
};

Referee *referee_new(const MatchPlan *plan, const atomic_bool *stop) {
    Referee *referee = g_new0(Referee, 1);
    referee->plan = plan;
    referee->stop = stop;
    for (int i = 0; i < MAX_TABLES; i++)
        table_init(&referee->tables[i], plan);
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
    for (int i = 0; i < MAX_TABLES; i++)
        table_clear(&referee->tables[i]);
    g_free(referee);
}

const Game *referee_game(const Referee *referee, int index) {
    return referee->tables[index].game;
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
static Move think(Referee *referee, int player, const Game *game) {
    const Participant *participant = &referee->plan->lineup->participants[player];
    MoveLimit limit = lineup_limit(referee->plan->lineup, participant);
    const View *view = game_view(game);
    const GameClock *clock = &game->clocks[view->position.mover];
    Request request = referee->requests[player];
    request.stop = referee->stop;
    request.limits = (Limits){
        .iterations = limit.iterations,
        .has_movetime = limit.movetime_ms > 0,
        .movetime_ms = limit.movetime_ms,
        .has_clock = game_clock_runs(clock),
        .clock_ms = game_clock_left_ms(clock),
        .increment_ms = clock->control.increment_ms,
    };
    if (game_awaits_last_word(game) && player_refusal(view, &request).kind)
        return move_pass();
    return player_think(referee->thinker, &participant->knowledge, view, &request).move;
}

typedef struct {
    Table *each[MAX_TABLES];
    int count;
} Tables;

// Of the first unfinished games, those in which the same player is on turn as in the very first.
// More would save the system's work, but push each other out of the engines' caches.
static Tables next_turns(const Tables *tables) {
    enum { MOST_UNDER_WAY = 48 };
    _Static_assert((int)MOST_UNDER_WAY < MAX_GAMES_AT_ONCE, "an engine follows them all");
    Tables due = {.count = 0};
    for (int i = 0, under_way = 0; i < tables->count && under_way < MOST_UNDER_WAY; i++) {
        Table *table = tables->each[i];
        under_way += !table->game->ending;
        if (!table->game->ending &&
            (due.count == 0 || table_player_on_turn(table) == table_player_on_turn(due.each[0])))
            due.each[due.count++] = table;
    }
    return due;
}

// Returns how many have a move, or the fault that came in its place.
static int ask_for_moves(Client *client, const Tables *due, Move *moves) {
    for (int i = 0; i < due->count; i++)
        client_ask_for_move(client, due->each[i]->game, &due->each[i]->lines);
    for (int i = 0; i < due->count; i++)
        if (!client_await_move(client, due->each[i]->game, &moves[i], &due->each[i]->fault))
            return i + 1;
    return due->count;
}

// Like those that follow, returns the game in which there was a fault, or NULL.
static Table *play_turns(Referee *referee, const Tables *due) {
    const Game *first = due->each[0]->game;
    int player = table_player_on_turn(due->each[0]);
    Move moves[MAX_TABLES];
    int answered = 1;
    int64_t asked_at = clock_now();
    if (is_remote(referee->plan, player))
        answered = ask_for_moves(client_at(referee, player, game_mover(first)), due, moves);
    else
        moves[0] = think(referee, player, first);
    int64_t each_ns = (clock_now() - asked_at) / answered;
    for (int i = 0; i < answered; i++)
        if (!table_take_move(due->each[i], &moves[i], each_ns))
            return due->each[i];
    return NULL;
}

static Client *client_of(Referee *referee, const Table *table, int seat) {
    return client_at(referee, table->fixture.players[seat], seat);
}

static uint64_t players_of(const Table *table) {
    return bit(table->fixture.players[0]) | bit(table->fixture.players[1]);
}

static Table *ready_engines(Referee *referee, const Tables *tables) {
    uint64_t ready = 0;
    for (int i = 0; i < tables->count; i++) {
        Table *table = tables->each[i];
        for (int seat = 0; seat < 2; seat++) {
            int player = table->fixture.players[seat];
            table->seat_at_fault = seat;
            if (is_remote(referee->plan, player) && !has_bit(ready, player) &&
                !client_new_game(client_of(referee, table, seat), table->fixture.number,
                                 &table->fault))
                return table;
        }
        ready |= players_of(table);
    }
    return NULL;
}

// It costs as much as several moves, so it is read once for all the games.
static void measure_memory(Referee *referee, const Tables *tables) {
    uint64_t measured = 0;
    for (int i = 0; i < tables->count; i++) {
        Table *table = tables->each[i];
        for (int seat = 0; seat < 2; seat++) {
            int player = table->fixture.players[seat];
            const Process *process = client_of(referee, table, seat)->connection.process;
            if (!has_bit(measured, player))
                referee->memory[player] = process ? process_memory(process) : (MemoryUse){0};
            table->memory[seat] = referee->memory[player];
        }
        measured |= players_of(table);
    }
}

// Plays the games from their start, until all have ended or one has a fault.
static Table *play_out(Referee *referee, const Tables *tables) {
    for (int i = 0; i < tables->count; i++)
        table_deal(tables->each[i]);
    Table *faulty = ready_engines(referee, tables);
    for (Tables due; !faulty && !atomic_load(referee->stop) && (due = next_turns(tables)).count;)
        faulty = play_turns(referee, &due);
    measure_memory(referee, tables);
    if (faulty && !atomic_load(referee->stop))
        client_kill(client_of(referee, faulty, faulty->seat_at_fault), faulty->fault);
    return faulty;
}

// An engine that dies takes with it answers that it had not yet sent, so the game that was waiting
// may be innocent. The others are played again alone, and so is that one if another is to blame.
static void find_the_culprit(Referee *referee, const Tables *tables, Table *suspect) {
    bool is_another = false;
    for (int i = 0; i < tables->count && !atomic_load(referee->stop); i++) {
        Table *table = tables->each[i];
        if (table != suspect && !table->game->ending)
            is_another |= play_out(referee, &(Tables){{table}, 1}) != NULL;
    }
    if (is_another)
        play_out(referee, &(Tables){{suspect}, 1});
}

static void add_luck(Referee *referee, const Game *game, GameResult *result) {
    const MatchPlan *plan = referee->plan;
    SeatLuck seats[2];
    judge_seats(referee->judge, &plan->lineup->setup.knowledge, game, &plan->schedule,
                &result->fixture, seats);
    result_set_luck(result, plan->schedule.luck_judge, seats);
}

bool referee_play_together(Referee *referee, const Fixture *fixtures, int count,
                           GameResult *results) {
    Tables tables = {.count = count};
    for (int i = 0; i < count; i++) {
        tables.each[i] = &referee->tables[i];
        tables.each[i]->fixture = fixtures[i];
    }
    Table *faulty = play_out(referee, &tables);
    if (faulty)
        find_the_culprit(referee, &tables, faulty);
    if (atomic_load(referee->stop))
        return false;
    for (int i = 0; i < count; i++) {
        results[i] = table_finish(tables.each[i]);
        if (referee->judge)
            add_luck(referee, tables.each[i]->game, &results[i]);
    }
    return true;
}

bool referee_play(Referee *referee, const Fixture *fixture, GameResult *result) {
    return referee_play_together(referee, fixture, 1, result);
}

static bool is_quick(const Lineup *lineup, const Participant *participant) {
    const Strategy *strategy = &participant->request.strategy;
    MoveLimit limit = lineup_limit(lineup, participant);
    return participant->spec->builtin && !limit_is_timed(&limit) &&
           strategy->midgame != MIDGAME_SIM && !strategy->preendgame &&
           strategy->endgame != ENDGAME_EXACT;
}

int referee_games_at_once(const MatchPlan *plan) {
    const Lineup *lineup = plan->lineup;
    bool is_worthwhile = !plan->in_process && !lineup->log;
    for (int player = 0; player < lineup->players; player++)
        is_worthwhile &= is_quick(lineup, &lineup->participants[player]);
    return is_worthwhile ? MAX_TABLES : 1;
}
