// Equipment, positions and turns as JSON, with all worked out that a page would otherwise need a
// rule for. A tile is its text in the protocol. web/types.js has the shapes.
#pragma once

#include "data/catalog.h"
#include "render/json.h"
#include "rules/view.h"

json_t *describe_setup(const Setup *setup);

// Shows every tile that the view has on a rack. Tiles count as unseen if `viewer` cannot see them.
json_t *describe_position(const View *view, int viewer);

// Only its racks, scores, bag and mover.
json_t *describe_standing(const View *view);

// The view is from before the turn.
json_t *describe_turn(const View *view, const Turn *turn);

// A position, and the turn that led to it if there is one. Takes over `turn`.
json_t *describe_frame(const View *view, json_t *turn);

// Points that are no move's: for the tiles left, or else for overtime. The note may be NULL.
json_t *describe_ending(int seat, bool is_overtime, int score, int total, const char *note);
