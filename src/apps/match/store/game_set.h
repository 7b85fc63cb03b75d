// A set of game numbers. Numbers that lie close together take a few bits each.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct GameSet GameSet;

GameSet *game_set_new(void);
void game_set_free(GameSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameSet, game_set_free)

// False if it was there already.
bool game_set_add(GameSet *set, int64_t number);
bool game_set_has(const GameSet *set, int64_t number);
