// The luck of saved games whose lines lack it, or have another judge's: judged from their records,
// with the very figures that the match would have given. Show it the games, have it judge, and then
// fill in each game as it is read again.
#pragma once

#include "match/store/records.h"

typedef struct LuckLedger LuckLedger;

// The setup's knowledge is the judge's. Both arguments must outlive the ledger.
LuckLedger *luck_ledger_new(const Setup *setup, const Schedule *schedule);
void luck_ledger_free(LuckLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LuckLedger, luck_ledger_free)

uint64_t luck_ledger_judge_id(const LuckLedger *ledger);

// Each is a GameVisitor. The first passes over a game that has this judge's luck already.
void luck_ledger_note(void *ledger, const SavedGame *game);
void luck_ledger_note_any(void *ledger, const SavedGame *game);

// Runs on the thread that calls luck_ledger_judge(). The last call has `done` equal to `total`.
typedef void LedgerProgress(void *context, int64_t done, int64_t total);

typedef struct {
    int threads;
    const atomic_bool *stop;  // may be NULL
    LedgerProgress *progress; // likewise
    void *context;
} LedgerWork;

// Fails if any record is missing, damaged or short of tiles: leaving games out would be a bias.
bool luck_ledger_judge(LuckLedger *ledger, const LedgerWork *work, GError **error);

void luck_ledger_fill_in(const LuckLedger *ledger, GameResult *result);
