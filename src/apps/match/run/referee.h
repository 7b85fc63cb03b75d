// One job of a match. It plays games between players that it runs itself or in
// processes of its own, and turns their faults into forfeits. It belongs to one thread.
#pragma once

#include "client/connection.h"
#include "match/plan.h"
#include "match/result.h"

typedef struct Referee Referee;

Referee *referee_new(const MatchPlan *plan, const atomic_bool *stop);
void referee_free(Referee *referee);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Referee, referee_free)

// Starts every engine once. One that cannot even start is the user's mistake, and no forfeit.
bool referee_try_engines(Referee *referee, GError **error);

// To the engine that was tried, for a player that is not in process.
const Connection *referee_connection(Referee *referee, int player);

// Options for the player's games from here on. They must be valid, and last as long as those games.
void referee_set_trial(Referee *referee, int player, const Setting *settings, int count);

// False if the game was abandoned because `stop` was raised.
bool referee_play(Referee *referee, const Fixture *fixture, GameResult *result);

enum { MAX_TABLES = 192 };

// Waking an engine costs as much as a quick move. So where all the players are our own, quick and
// untimed, it pays to take this many games, and ask for a move in several of them at once.
int referee_games_at_once(const MatchPlan *plan);
bool referee_play_together(Referee *referee, const Fixture *fixtures, int count,
                           GameResult *results);

// One of the games last played.
const Game *referee_game(const Referee *referee, int index);
