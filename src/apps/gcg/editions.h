// Word lists that stand in for one another, and the sign that the one in use is not the game's.
#pragma once

#include "data/catalog.h"

// Of the user's lists in the same family as this one, the nearest in time, and of two the newer:
// CSW24 for CSW21, or NWL18 for OWL2. NULL if they have none.
char *nearest_edition(Catalog *catalog, const char *name);

// Both take the plays that stayed on the board, and how many of them made a word that the list
// lacks. It is the wrong list if that is more than players let pass. If not, the warning is NULL.
bool is_probably_wrong_list(int plays, int missing);
char *wrong_list_warning(const char *lexicon, int plays, int missing);
