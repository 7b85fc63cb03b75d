#include "util/csv.h"

#include <string.h>

#include "util/text.h"

#define MINUS_SIGN "\u2212"
#define NO_BREAK_SPACE "\u00A0"

enum { LONGEST_ROW = 4096, MOST_TITLES = 10, SHORTEST_TITLE = 4, MOST_WARNINGS = 10 };

bool csv_number(const char *field, double *number) {
    g_autoptr(GString) text = g_string_new(field);
    g_string_replace(text, MINUS_SIGN, "-", 1);
    g_string_replace(text, ",", ".", 1);
    char *end = NULL;
    *number = g_ascii_strtod(text->str, &end);
    return end != text->str && *end == '\0';
}

bool csv_int(const char *field, const char *what, int most, int *value, GError **error) {
    double number = 0;
    if (!csv_number(field, &number) || !(number >= 0 && number <= most) || number != (int)number)
        return parse_int(field, what, 0, most, value, error); // for its message
    *value = (int)number;
    return true;
}

// A comma may be a decimal one, so it separates only where nothing else does.
static char separator_of(const char *line) {
    if (strchr(line, ';'))
        return ';';
    const char *tab = strchr(line, '\t');
    bool tab_is_padding = !tab || tab[-1] == ',' || tab[strspn(tab, " \t")] == ',';
    return tab_is_padding ? ',' : '\t';
}

// The line becomes NULL after its last field.
static char *take_field(const char **line, char separator) {
    GString *field = g_string_new(NULL);
    const char *next = *line;
    for (bool quoted = false; *next && (quoted || *next != separator); next++) {
        if (*next == '"')
            quoted = !quoted;
        else
            g_string_append_c(field, *next);
    }
    *line = *next ? next + 1 : NULL;
    g_string_replace(field, NO_BREAK_SPACE, " ", 0);
    return g_strstrip(g_string_free(field, FALSE));
}

// `gap` becomes the first empty column after a field, or else the last before one, or stays 0.
static CsvRow split_row(const char *line, int *gap) {
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *fields = g_ptr_array_new();
    int margin = 0;
    int width = 0;
    char separator = separator_of(line);
    for (int column = 1; line; column++) {
        char *cell = take_field(&line, separator);
        g_ptr_array_add(cells, cell);
        if (*cell) {
            g_ptr_array_add(fields, cell);
            width = column;
        } else if (fields->len == 0) {
            margin = column;
        } else if (*gap == 0) {
            *gap = column;
        }
    }
    *gap = *gap ? *gap : margin;
    g_ptr_array_set_size(cells, width);
    g_ptr_array_add(cells, NULL);
    g_ptr_array_add(fields, NULL);
    return (CsvRow){(char **)g_ptr_array_free(cells, FALSE),
                    (char **)g_ptr_array_free(fields, FALSE)};
}

static void row_clear(CsvRow *row) {
    g_strfreev(row->cells);
    g_free(row->fields);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsvRow, row_clear)

// Data starts with a tile or two, so that a first row with a bad number is no title.
static bool is_title(char **fields) {
    double number = 0;
    for (char **field = fields + (fields[1] == NULL); *field; field++)
        if (csv_number(*field, &number))
            return false;
    return g_utf8_strlen(fields[0], -1) >= SHORTEST_TITLE && fields[0][0] != '?';
}

// These spell tiles too, so they count only as a spreadsheet has them: last, or with a capital.
static bool is_summary(const char *label, const char *rest) {
    static const char *const labels[] = {"total", "totals", "total:",  "grand total", "subtotal",
                                         "sum",   "mean",   "average", "avg",         "median",
                                         "count", "min",    "max",     "summe",       "gesamt",
                                         "somme", "suma",   NULL};
    g_autofree char *lower = g_ascii_strdown(label, -1);
    bool has_capital = g_ascii_isupper(label[0]) && g_ascii_islower(label[1]);
    return g_strv_contains(labels, lower) && (has_capital || !rest[strspn(rest, " \t\n,;\"")]);
}

typedef struct {
    TitleReader *read_title;
    RowReader *read;
    void *context;
    GPtrArray *warnings;
    char *rest;
    int line;
    int gap; // an empty column of this line, which may be why it cannot be read
    int titles_left;
} CsvReader;

static bool read_line(CsvReader *reader, char *line, GError **error) {
    if (strlen(line) > LONGEST_ROW)
        return FAIL(error, ERROR_BAD_INPUT, "it is over the limit of %d bytes", LONGEST_ROW);
    g_auto(CsvRow) row = split_row(g_strstrip(line), &reader->gap);
    char **fields = row.fields;
    if (!fields[0] || fields[0][0] == '#' || g_str_has_prefix(fields[0], "```"))
        return true;
    if (reader->titles_left-- > 0 && is_title(fields)) {
        if (reader->read_title)
            reader->read_title(reader->context, &row);
        return true;
    }
    reader->titles_left = 0;
    if (!is_summary(fields[0], reader->rest))
        return reader->read(reader->context, &row, error);
    if (reader->warnings && reader->warnings->len < MOST_WARNINGS)
        warning_add(reader->warnings, "line %d: \"%s\" is taken for a summary, and skipped",
                    reader->line, fields[0]);
    return true;
}

bool csv_read(char *text, TitleReader *read_title, RowReader *read, void *context,
              GPtrArray *warnings, GError **error) {
    CsvReader reader = {read_title, read, context, warnings, .line = 1, .titles_left = MOST_TITLES};
    reader.rest = text;
    for (char *line; (line = text_next_line(&reader.rest)); reader.line++) {
        reader.gap = 0;
        if (read_line(&reader, line, error))
            continue;
        if (reader.gap)
            error_locate(error, ERROR_BAD_INPUT, "column %d is empty: ", reader.gap);
        error_locate(error, ERROR_BAD_INPUT, "line %d: ", reader.line);
        return false;
    }
    return true;
}
