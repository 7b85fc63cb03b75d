// Leave values as rows of LEAVE,POINTS, with the tiles and the rows in any order.
#pragma once

#include "formats/leave_table.h"

// Cuts the text up in place, and gives a leave table's values.
GBytes *leave_csv_parse(char *text, const Alphabet *alphabet, GError **error);

// Every leave that the tiles can make, shorter ones first.
void leave_csv_write(GString *out, const Alphabet *alphabet, const Leaves *leaves);
