// The frame and the style of our pages, which run no script and load nothing. All text reaches a
// page through markup_write_text().
#pragma once

#include "render/chart.h"
#include "render/text_table.h"

void html_begin(GString *out, const char *title, const char *more_style);
void html_end(GString *out);

// The tag may carry attributes.
void html_element(GString *out, const char *tag, const char *format, ...) G_GNUC_PRINTF(3, 4);

void html_section(GString *out, const char *heading, const char *explanation);

// The headings have | between them. The first `text_columns` are aligned left.
void html_begin_table(GString *out, int text_columns, const char *headings);
void html_next_row(GString *out);
void html_end_table(GString *out);

#define CELL(out, ...) html_element(out, "td", __VA_ARGS__)
#define TEXT_CELL(out, ...) html_element(out, "td class=\"text\"", __VA_ARGS__)

void html_player_cell(GString *out, const char *name, const char *colour);

// The address is a relative path, with any #fragment apart. With no address it is plain text.
void html_link(GString *out, const char *address, const char *fragment, const char *text);

// A table from text_table_headed(), in a style class. `addresses` may be NULL; otherwise it has one
// for each row after the headings, to which the row's first text leads.
void html_write_table(GString *out, const TextTable *table, const char *style,
                      char *const *addresses);
