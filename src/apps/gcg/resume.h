// Rebuilds a refereed game: from a GCG record, or as it stood at an earlier turn.
#pragma once

#include "game/game.h"
#include "gcg/read.h"

// The record's player who sits in seat 0, having moved first.
static inline int resume_first_player(const GcgRecord *record) {
    return gcg_event(record, 0) ? gcg_event(record, 0)->player : 0;
}

// Starts the game afresh, without clocks, and plays the record into it. Racks are as recorded; the
// tiles that the record does not give, and the bag, are dealt from the seed, and the entries keep
// only those that it gives. Rulings stand as recorded, and no word is looked up. After an error,
// which names the line, the game is good only for starting again.
bool game_resume(Game *game, const Rules *rules, const Lexicon *lexicon, const GcgRecord *record,
                 uint64_t seed, GError **error);

// Keeps only the first `length` entries, with their rulings. The racks and the bag are again as
// they were then, so the same moves draw the same tiles. A forfeit is lifted; the clocks stay, and
// so does an opening.
void game_undo(Game *game, int length);
