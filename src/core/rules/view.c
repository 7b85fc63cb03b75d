#include "rules/view.h"

#include "base/random.h"

void view_apply(View *view, const Turn *turn) {
    position_apply(&view->position, turn);
    view->last_turn = *turn;
    view->has_last_turn = true;
}

bool view_may_challenge(const View *view) {
    const Turn *last = &view->last_turn;
    return view->rules.challenge != CHALLENGE_VOID && view->has_last_turn &&
           last->move.kind == MOVE_PLAY && !last->withdrawn && !last->upheld;
}

TileCounts view_unseen(const View *view) {
    TileCounts unseen = board_remaining(&view->position.board, view->rules.alphabet);
    counts_remove_rack(&unseen, view_rack(view));
    return unseen;
}

uint64_t view_hash(const View *view) {
    const Position *position = &view->position;
    uint64_t hash = hash_bytes(0, position->board.tiles, sizeof position->board.tiles);
    hash = hash_bytes(hash, view_rack(view), sizeof(Rack));
    hash = hash_bytes(hash, view_other_rack(view), sizeof(Rack));
    return hash_combine(hash, (uint64_t)position_spread(position));
}
