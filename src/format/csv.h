// Small tables as people and spreadsheets save them: commas, semicolons or tabs between fields,
// spaces or quotes round them, empty rows and columns, comments, and titles above the data.
#pragma once

#include "format/error.h"

// The fields are trimmed and unquoted, and the first and last are not empty.
typedef bool RowReader(void *context, char **fields, GError **error);

// Cuts the text up in place. The data starts at the first row that has a number after its first
// field. An error gains the number of its line.
bool csv_read(char *text, RowReader *read, void *context, GError **error);

// Reads a whole field, with a decimal point or comma.
bool csv_number(const char *field, double *number);
