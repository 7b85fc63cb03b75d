#include "render/text_table.h"

TextTable text_table_new(const TextColumn *columns, int count) {
    return (TextTable){
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *columns), columns, (guint)count),
        g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
    };
}

// A number keeps close to the text before it, as a score does to its move.
TextTable text_table_headed(const char *headings, const char *alignment) {
    TextTable table = text_table_new(NULL, 0);
    for (int index = 0; alignment[index]; index++) {
        bool is_left = alignment[index] == 'l';
        int gap = index == 0 ? 0 : !is_left && alignment[index - 1] == 'l' ? 1 : 2;
        g_array_append_val(table.columns, ((TextColumn){.gap = gap, .is_left = is_left}));
    }
    text_table_add_row(&table, g_strsplit(headings, "|", -1));
    return table;
}

void text_table_clear(TextTable *table) {
    g_array_unref(table->columns);
    g_ptr_array_unref(table->rows);
}

void text_table_add_row(TextTable *table, GStrv cells) {
    g_ptr_array_add(table->rows, cells);
    for (int index = 0; cells[index]; index++) {
        TextColumn *column = &g_array_index(table->columns, TextColumn, index);
        column->width = MAX(column->width, text_width(cells[index]));
    }
}

void text_table_write_row(GString *out, const TextTable *table, guint row) {
    char **cells = table->rows->pdata[row];
    int owed = 0; // spaces, which are written only before a text
    for (int index = 0; cells[index]; index++) {
        const TextColumn *column = &g_array_index(table->columns, TextColumn, index);
        int room = column->width - text_width(cells[index]);
        owed += column->gap + (column->is_left ? 0 : room);
        if (*cells[index]) {
            write_spaces(out, owed);
            g_string_append(out, cells[index]);
            owed = 0;
        }
        owed += column->is_left ? room : 0;
    }
}

void text_table_write(GString *out, const TextTable *table) {
    for (guint row = 0; row < table->rows->len; row++) {
        text_table_write_row(out, table, row);
        g_string_append_c(out, '\n');
    }
}

void text_table_paint_row(GString *out, const Screen *screen, const char *ink,
                          const TextTable *table, guint row) {
    g_autoptr(GString) line = g_string_new(NULL);
    text_table_write_row(line, table, row);
    paint(out, screen, ink, "%s", line->str);
    g_string_append_c(out, '\n');
}

void text_table_write_headed(GString *out, const Screen *screen, const TextTable *table) {
    for (guint row = 0; row < table->rows->len; row++)
        text_table_paint_row(out, screen, row ? INK_NONE : INK_BOLD, table, row);
}
