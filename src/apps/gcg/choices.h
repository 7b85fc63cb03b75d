// The data that a record asks for. What it says are names, and must never be opened as paths.
#pragma once

#include "data/catalog.h"
#include "gcg/record.h"

// CSW2019 is CSW19.
bool is_same_lexicon(const char *a, const char *b);

// The name under which the user has the record's word list. NULL if it names none, or they lack it.
char *gcg_find_lexicon(const GcgRecord *header, Catalog *catalog);

// What the user has chosen wins. `found` is from gcg_find_lexicon(). The result points into these.
Choices gcg_choices(const GcgRecord *header, const Choices *chosen, const char *found);

bool gcg_has_game_type(const GcgRecord *header, const char *part);
