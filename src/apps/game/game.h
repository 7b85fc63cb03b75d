// A refereed game: the bag, both racks, the clocks and the record. It checks and scores every
// move, rules on challenges, and shows the player on turn only what that player may know.
//
// Seat 0 moves first.
#pragma once

#include "game/bag.h"
#include "game/game_clock.h"
#include "lexicon/lexicon.h"
#include "rules/view.h"
#include "util/error.h"

typedef enum {
    ENDING_NONE,
    ENDING_OUT,
    ENDING_SCORELESS,
    ENDING_CHALLENGE, // under the triple rule
    ENDING_FORFEIT,
    ENDINGS,
} Ending;

enum { NO_SEAT = -1 };

// One turn of the record.
typedef struct {
    Turn turn; // as its own player is shown it
    int seat;
    Rack racks[2]; // before the move
    Rack refilled; // the seat's, after it
} GameTurn;

// All that a successful challenge puts back.
typedef struct {
    View view; // the mover's
    Bag bag;
    Rack racks[2];
    Rack revealed[2]; // the tiles of each rack that the other player has been shown
} GameState;

typedef struct {
    const Lexicon *lexicon;
    View start;      // before the first turn, with the tiles that an opening gives each rack
    int given_turns; // the first ones, which an opening made before any tile was drawn
    Bag first_bag;   // before the racks were dealt
    GameState state;
    GameState before_play; // kept only if plays can be challenged
    GArray *turns;
    GameClock clocks[2];
    Ending ending;
    int loser; // of a game that was not decided by its score; otherwise NO_SEAT
} Game;

// One Game serves for any number of games in turn, and allocates nothing after the first few.
Game *game_new(void);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

void game_start(Game *game, const Rules *rules, const Lexicon *lexicon, const Bag *bag,
                TimeControl control);

// The same in steps, for a game with an opening: set it up, give it any turns, and then deal, from
// a bag of the tiles that are left. Seat 0 is on turn at the start, and no clock runs.
void game_set_up(Game *game, const View *start, const Lexicon *lexicon);
bool game_give_turn(Game *game, const Turn *turn, GError **error);
Bag game_shuffle(const Game *game, uint64_t seed);
void game_deal(Game *game, const Bag *bag);

// The very View that an engine builds from game_write_position().
static inline const View *game_view(const Game *game) {
    return &game->state.view;
}

static inline int game_mover(const Game *game) {
    return game->state.view.position.mover;
}

static inline int game_length(const Game *game) {
    return (int)game->turns->len;
}

static inline const GameTurn *game_turn(const Game *game, int index) {
    return &g_array_index(game->turns, GameTurn, index);
}

// Both racks as they were before that turn, which may be the one to come.
static inline const Rack *game_racks_before(const Game *game, int index) {
    return index < game_length(game) ? game_turn(game, index)->racks : game->state.racks;
}

// The index of the seat's last entry, or -1.
static inline int game_last_turn_of(const Game *game, int seat) {
    int index = game_length(game) - 1;
    while (index >= 0 && game_turn(game, index)->seat != seat)
        index--;
    return index;
}

// A play has gone out, and the mover may only challenge it or pass.
static inline bool game_awaits_last_word(const Game *game) {
    return !game->ending && position_went_out(&game->state.view.position);
}

// Takes the mover's answer, which may be a challenge. Its score is not trusted. A refused answer
// changes nothing.
bool game_move(Game *game, const Move *move, GError **error);

// These two are for rebuilding a game: see resume.h. The first takes a turn as a record has it,
// with its ruling, and looks no word up. The second swaps tiles between the racks and the bag until
// each rack holds those wanted, and is false if they cannot both.
bool game_repeat_turn(Game *game, const Turn *turn, GError **error);
bool game_arrange_racks(Game *game, const Rack wanted[2]);

void game_forfeit(Game *game, int seat);

// What a seat gains or loses for the tiles left; nothing unless the game was played to its end.
int game_rack_adjustment(const Game *game, int seat);

// With the rack adjustment and any overtime penalty.
int game_final_score(const Game *game, int seat);

// NO_SEAT for a tie.
int game_winner(const Game *game);

// An exchange as the other player is shown it; any other turn as it is.
Turn turn_in_public(const Turn *turn);

// The `position` line for the mover: the start, every turn so far with the other player's exchanges
// as counts, and the mover's rack.
void game_write_position(GString *out, const Game *game);

// The same for both seats of one game, turn after turn, writing only what is new. Start from
// zeroes.
typedef struct {
    GString *texts[2];
    size_t settled_lengths[2]; // of the parts that no later turn can change
    int settled_turns;
    Board board; // after those
} PositionLines;

const char *position_lines_update(PositionLines *lines, const Game *game);
void position_lines_clear(PositionLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PositionLines, position_lines_clear)

static inline void position_lines_new_game(PositionLines *lines) {
    lines->settled_lengths[0] = 0;
}

// The move of one entry, spelled as it was when it was made.
void game_write_move(GString *out, const Game *game, int index);
