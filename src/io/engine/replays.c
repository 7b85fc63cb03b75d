#include "engine/replays.h"

#include <string.h>

#include "base/memory.h"
#include "protocol/position.h"
#include "protocol/results.h"

void replays_init(Replays *replays) {
    for (int i = 0; i < MAX_GAMES_AT_ONCE; i++)
        replays->games[i] = (Replay){g_string_new(NULL), .provenance = g_string_new(NULL)};
    replays->latest = replays->games;
}

void replays_clear(Replays *replays) {
    for (int i = 0; i < MAX_GAMES_AT_ONCE; i++) {
        g_string_free(replays->games[i].line, TRUE);
        g_string_free(replays->games[i].provenance, TRUE);
    }
}

static void forget(Replay *game) {
    g_string_truncate(game->line, 0);
    game->last_used = 0;
}

void replays_forget(Replays *replays) {
    for (int i = 0; i < MAX_GAMES_AT_ONCE; i++)
        forget(&replays->games[i]);
}

static bool goes_on_from(const Command *command, const Replay *game) {
    size_t length = game->line->len;
    return length > 0 && length <= command->size && command->cut_line[length] == '\0' &&
           memcmp(command->line, game->line->str, length) == 0;
}

static bool is_unplayed(const Replay *game) {
    return !game->played.has_last_turn;
}

// Any game that the command goes on from gives the same view. They tend to come round in the same
// order; failing that, the furthest on has the least to play.
static Replay *game_of(Replays *replays, const Command *command) {
    Replay *expected = replays->latest->follower;
    if (expected && !is_unplayed(expected) && goes_on_from(command, expected))
        return expected;
    Replay *furthest = NULL;
    for (int i = 0; i < MAX_GAMES_AT_ONCE; i++) {
        Replay *game = &replays->games[i];
        if (goes_on_from(command, game) && (!furthest || game->line->len > furthest->line->len))
            furthest = game;
    }
    return furthest;
}

// The words before `unread` are in the game's line already.
static void extend(Replays *replays, Replay *game, const Command *command, char *const *unread) {
    const char *last = position_moves_end(unread)[-1];
    size_t length = (size_t)(last - command->cut_line) + strlen(last);
    size_t known = game->line->len;
    g_string_append_len(game->line, command->line + known, (gssize)(length - known));
    game->last_used = ++replays->uses;
    replays->latest->follower = game;
    replays->latest = game;
    if (game->follower)
        prefetch_bytes(game->follower, sizeof(Replay));
}

// Many games have the same start, so that is kept for the next.
static Replay *branch_from(Replays *replays, Replay *start) {
    start->last_used = ++replays->uses;
    Replay *game = replays_make_room(replays, &start->knowledge);
    g_string_assign(game->line, start->line->str);
    game->played = start->played;
    return game;
}

Replay *replays_go_on(Replays *replays, const Command *command, View *view) {
    Replay *game = game_of(replays, command);
    if (!game)
        return NULL;
    char *const *unread = command->arguments;
    while (*unread && *unread < command->cut_line + game->line->len)
        unread++;
    if (is_unplayed(game) && position_moves_end(unread) > unread)
        game = branch_from(replays, game);
    if (!position_go_on(unread, &game->played, view)) {
        forget(game);
        return NULL;
    }
    extend(replays, game, command, unread);
    return game;
}

Replay *replays_make_room(Replays *replays, const Knowledge *knowledge) {
    Replay *oldest = replays->games;
    for (int i = 1; i < MAX_GAMES_AT_ONCE; i++)
        if (replays->games[i].last_used < oldest->last_used)
            oldest = &replays->games[i];
    forget(oldest);
    oldest->knowledge = *knowledge;
    write_provenance(g_string_truncate(oldest->provenance, 0), knowledge);
    return oldest;
}

void replays_follow(Replays *replays, Replay *game, const Command *command) {
    extend(replays, game, command, command->arguments);
}
