// The result folders of one match, read as a whole. There is one for each shard.
#pragma once

#include "match/stats/standings.h"
#include "match/store/luck_ledger.h"

typedef struct Archive Archive;

// Takes at least one folder, and NULL after the last. Refuses any whose settings differ.
Archive *archive_open(char *const folders[], GError **error);
void archive_free(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

const Manifest *archive_manifest(const Archive *archive);

// The judge whose luck every game has; 0 if they have none in common. It reads them all.
bool archive_find_judge(Archive *archive, uint64_t *judge, GError **error);

// From here on, readings take off this judge's luck, and pass over any game that lacks it: one that
// a running match has added since. The ledger, which may be NULL, has what the lines do not.
void archive_use_luck(Archive *archive, uint64_t judge, const LuckLedger *ledger);

// Reads every game once, shard by shard, and shows each to `visit` unless that is NULL. Within a
// folder, games come in the order in which they ended. An archive may be read again.
Standings *archive_read(Archive *archive, GameVisitor *visit, void *context, GError **error);

// What the last reading found missing, repeated or cut short: a line for each, and then NULL.
const char *const *archive_warnings(const Archive *archive);
