// Finding one person in records, where a name is seldom written the same way twice.
#pragma once

#include "gcg/record.h"

// Case, accents, spaces, punctuation and the order of the words make no difference: "Zoë Day" is
// zoe_day, ZoeDay and "Day, Zoe".
bool is_same_name(const char *a, const char *b);

// Whether any of the names is that player's nick or full name.
bool goes_by(const GcgRecord *record, int player, char *const *names);

// The names of the players in some games, and how often each came.
typedef GHashTable NameCounts;

NameCounts *name_counts_new(void);
void name_counts_add(NameCounts *counts, const GcgRecord *record);

// "Ann Smith (ann) in 12, Bo in 3", the commonest first, and only so many.
char *name_counts_describe(NameCounts *counts);
