// A player: takes a View and a Request, searches, and returns a move.
#pragma once

#include "player/request.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_GAME_OVER,
    REFUSAL_RACK_UNKNOWN,
    REFUSAL_WRONG_PHASE,
} RefusalKind;

typedef struct {
    RefusalKind kind;
    const char *reason;
} Refusal;

typedef struct {
    Move move; // a pass after MODE_INFER, which chooses none
    int64_t nodes;
} Decision;

// Holds threads and scratch memory. Nothing in it carries over to change a later result.
typedef struct Player Player;

enum { DEFAULT_ENDGAME_HASH_MB = 16 };

Player *player_new(void);
void player_free(Player *player);

// Why the request cannot be searched in this position, if it cannot.
Refusal player_refusal(const View *view, const Request *request);

// The LimitFlags that the search chosen for this request honours.
unsigned player_honoured_limits(const View *view, const Request *request);

// Whether that search looks at no reply, and so is over before anyone could wish to stop it.
bool player_is_instant(const View *view, const Request *request);

// The request must not be refused. It always returns a legal move, however soon it is stopped.
Decision player_think(Player *player, const Knowledge *knowledge, const View *view,
                      const Request *request);
