#include "render/text_table.h"

#include "render/screen.h"

TextTable text_table_new(const TextColumn *columns, int count) {
    return (TextTable){
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *columns), columns, (guint)count),
        g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
    };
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
