// Small tables as people and spreadsheets save them: commas, semicolons or tabs between fields,
// spaces or quotes round them, empty rows and columns, comments, and titles above the data.
#pragma once

#include "util/error.h"

// Both lists are trimmed and unquoted, and end with NULL.
typedef struct {
    char **cells;  // up to the last that is not empty
    char **fields; // only those that are not
} CsvRow;

typedef void TitleReader(void *context, const CsvRow *title);
typedef bool RowReader(void *context, const CsvRow *row, GError **error);

// Cuts the text up in place. An error gains the number of its line, and of an empty cell in it. A
// row such as "Total" is skipped with a warning. `read_title` may be NULL.
bool csv_read(char *text, TitleReader *read_title, RowReader *read, void *context,
              GPtrArray *warnings, GError **error);

// Reads a whole field, with a decimal point or comma.
bool csv_number(const char *field, double *number);

// The same for a whole number from 0 up, which may be written as 2.0. `what` is for the message.
bool csv_int(const char *field, const char *what, int most, int *value, GError **error);
