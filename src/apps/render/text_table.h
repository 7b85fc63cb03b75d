// Rows of texts in columns, each as wide as its widest cell.
#pragma once

#include "render/screen.h"

typedef struct {
    int gap; // the spaces before it
    bool is_left;
    int width; // the least, to begin with
} TextColumn;

typedef struct {
    GArray *columns;
    GPtrArray *rows;
} TextTable;

TextTable text_table_new(const TextColumn *columns, int count);

// Starts with a row of headings, which have | between them. `alignment` has l or r for each.
TextTable text_table_headed(const char *headings, const char *alignment);

void text_table_clear(TextTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextTable, text_table_clear)

// Takes over the cells, of which there may be fewer than columns.
void text_table_add_row(TextTable *table, GStrv cells);

// Without a line end, and without spaces after the last text.
void text_table_write_row(GString *out, const TextTable *table, guint row);

// Every row, a line each.
void text_table_write(GString *out, const TextTable *table);

// The same, with the first in bold.
void text_table_write_headed(GString *out, const Screen *screen, const TextTable *table);

// One row and its line end.
void text_table_paint_row(GString *out, const Screen *screen, const char *ink,
                          const TextTable *table, guint row);
