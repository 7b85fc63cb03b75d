// Moves as the protocol writes them: 8D.WORD across, D8.WORD down, ex.ABC, ex.4, pass, challenge,
// phony.8D.WORD, and 8D.WORD.<rack>.<challenge points>.<turn lost>.
#pragma once

#include "notation/tiles.h"
#include "rules/view.h"

// 8D or D8, in either case.
bool coordinate_parse(const Layout *layout, const char *text, int *lane, int *square,
                      GError **error);
void coordinate_write(GString *out, int lane, int square);

// Reads a turn against the board that it is played on, and scores it. The text must give the whole
// main word. Whether the turn is allowed is for position_check().
bool turn_parse(const Rules *rules, const Board *board, const char *text, Turn *turn,
                GError **error);

// turn_parse(), then position_check(). Refuses `challenge`, which is no turn.
bool turn_parse_legal(const View *view, const char *text, Turn *turn, GError **error);

// The board may be from just before the move or just after it.
void move_write(GString *out, const Alphabet *alphabet, const Board *board, const Move *move);
void turn_write(GString *out, const Alphabet *alphabet, const Board *board, const Turn *turn);

// CGP says 5pt and 10pt where the protocol says five_point and ten_point. Reading takes either.
const char *challenge_rule_name(ChallengeRule rule);
const char *challenge_rule_cgp_name(ChallengeRule rule);
bool challenge_rule_parse(const char *text, ChallengeRule *rule, GError **error);
