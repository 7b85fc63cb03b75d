#include "formats/equipment.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "rules/rack.h"
#include "util/csv.h"
#include "util/text.h"

enum { MAX_POINTS = 100, LEAST_TILES = 2 * RACK_SIZE + 1, LEAST_SIZE = 2 };

static bool check_label(const Alphabet *alphabet, const char *label, GError **error) {
    bool printable = true;
    for (const char *next = label; *next; next++)
        printable &= (guchar)*next >= 0x80 || g_ascii_isalpha(*next);
    if (!*label || !printable || strlen(label) >= LABEL_SIZE)
        return FAIL(error, ERROR_BAD_INPUT, "a label is up to %d bytes of letters, not \"%s\"",
                    LABEL_SIZE - 1, label);
    for (int tile = 0; tile < 2 * MAX_KINDS; tile++)
        if (g_str_equal(alphabet->labels[tile], label))
            return FAIL(error, ERROR_BAD_INPUT, "the label %s is used twice", label);
    return true;
}

// Character by character, since whole-string functions turn ß into SS.
static char *change_case(const char *text, gunichar (*change)(gunichar)) {
    GString *changed = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        g_string_append_unichar(changed, change(g_utf8_get_char(text)));
    return g_string_free(changed, FALSE);
}

static char *bare_label(const char *field) {
    g_autofree char *label = g_strstrip(g_strdelimit(g_strdup(field), "[]", ' '));
    return g_utf8_normalize(label, -1, G_NORMALIZE_NFC);
}

typedef struct {
    int count;
    int points;
    bool vowel;
} TileNumbers;

// Where the two labels are the same, case tells them apart.
static bool add_letter(Alphabet *alphabet, const char *first, const char *second,
                       TileNumbers numbers, GError **error) {
    bool same = g_str_equal(first, second);
    g_autofree char *label = same ? change_case(first, g_unichar_toupper) : g_strdup(first);
    g_autofree char *as_blank = same ? change_case(first, g_unichar_tolower) : g_strdup(second);
    if (alphabet->kinds == BLANK)
        return FAIL(error, ERROR_BAD_INPUT, "the first tile must be the blank, ?");
    if (alphabet->kinds == MAX_KINDS)
        return FAIL(error, ERROR_BAD_INPUT, "there are more than %d letters", MAX_KINDS - 1);
    if (!check_label(alphabet, label, error) || !check_label(alphabet, as_blank, error))
        return false;
    if (g_str_equal(label, as_blank))
        return FAIL(error, ERROR_BAD_INPUT, "%s needs another spelling as a blank", label);
    alphabet_add(alphabet, label, as_blank, numbers.count, numbers.points, numbers.vowel);
    return true;
}

static bool parse_numbers(char **fields, TileNumbers *numbers, GError **error) {
    int vowel = 0;
    bool parsed = csv_int(fields[0], "the count", MAX_TILES, &numbers->count, error) &&
                  csv_int(fields[1], "the points", MAX_POINTS, &numbers->points, error) &&
                  csv_int(fields[2], "the vowel flag", MAX_POINTS, &vowel, error);
    numbers->vowel = vowel == 1; // files in use have other numbers for a consonant
    return parsed;
}

// MAGPIE's rows have 5 or 7 columns. Macondo's have 4, without the label as a blank.
static bool parse_tile(void *context, char **fields, GError **error) {
    Alphabet *alphabet = context;
    guint columns = g_strv_length(fields);
    if (columns != 4 && columns != 5 && columns != 7)
        return FAIL(error, ERROR_BAD_INPUT, "a row is label,label as a blank,count,points,vowel");
    int labels = columns == 4 ? 1 : 2;
    TileNumbers numbers = {0};
    if (!parse_numbers(fields + labels, &numbers, error))
        return false;
    g_autofree char *first = bare_label(fields[0]);
    g_autofree char *second = bare_label(fields[labels - 1]);
    if (alphabet->kinds != BLANK || !g_str_equal(first, "?"))
        return add_letter(alphabet, first, second, numbers, error);
    alphabet_add(alphabet, "?", "?", numbers.count, numbers.points, false);
    return true;
}

bool alphabet_parse(char *text, Alphabet *alphabet, GError **error) {
    *alphabet = (Alphabet){0};
    if (!csv_read(text, parse_tile, alphabet, error))
        return false;
    if (alphabet->kinds < 2 || alphabet->total < LEAST_TILES || alphabet->total > MAX_TILES)
        return FAIL(error, ERROR_BAD_INPUT, "a set needs a letter and %d to %d tiles, and has %d",
                    LEAST_TILES, MAX_TILES, alphabet->total);
    return true;
}

static const struct {
    char symbol;
    int letter_premium;
    int word_premium;
} square_kinds[] = {
    {' ', 1, 1}, {'\'', 2, 1}, {'"', 3, 1}, {'^', 4, 1}, {'-', 1, 2}, {'=', 1, 3}, {'~', 1, 4},
};

enum { BLOCKED = '#' };

char layout_square_symbol(const Layout *layout, int row, int column) {
    for (int kind = 0; kind < COUNT_OF(square_kinds); kind++)
        if (square_kinds[kind].letter_premium == layout->letter_premiums[row_lane(row)][column] &&
            square_kinds[kind].word_premium == layout->word_premiums[row_lane(row)][column])
            return square_kinds[kind].symbol;
    return BLOCKED;
}

uint64_t layout_hash(const Layout *layout) {
    uint64_t hash = hash_combine((uint64_t)layout->start_row, (uint64_t)layout->start_column);
    for (int row = 0; row < layout->size; row++)
        for (int column = 0; column < layout->size; column++)
            hash = hash_combine(hash, (uint64_t)layout_square_symbol(layout, row, column));
    return hash;
}

static bool parse_row(const char *line, int row, Layout *layout, GError **error) {
    if (!line || (int)strlen(line) != layout->size)
        return FAIL(error, ERROR_BAD_INPUT, "the board needs %d rows of %d squares; spaces count",
                    layout->size, layout->size);
    for (int column = 0; column < layout->size; column++) {
        int kind = 0;
        while (kind < COUNT_OF(square_kinds) && square_kinds[kind].symbol != line[column])
            kind++;
        if (kind < COUNT_OF(square_kinds))
            layout_set_square(layout, row, column, square_kinds[kind].letter_premium,
                              square_kinds[kind].word_premium);
        else if (line[column] != BLOCKED)
            return FAIL(error, ERROR_BAD_INPUT, "column %d is no kind of square", column + 1);
    }
    return true;
}

static bool parse_start(const char *line, Layout *layout, GError **error) {
    g_auto(GStrv) fields = g_strsplit(line, ",", -1);
    if (g_strv_length(fields) != 2)
        return FAIL(error, ERROR_BAD_INPUT, "line 1 must be the start square, as ROW, COLUMN");
    int last = layout->size - 1;
    if (!parse_int(g_strstrip(fields[0]), "the start row", 0, last, &layout->start_row, error) ||
        !parse_int(g_strstrip(fields[1]), "the start column", 0, last, &layout->start_column,
                   error))
        return false;
    return has_bit(layout->playable[row_lane(layout->start_row)], layout->start_column) ||
           FAIL(error, ERROR_BAD_INPUT, "the start square is blocked");
}

bool layout_parse(char *text, Layout *layout, GError **error) {
    *layout = (Layout){0};
    const char *start = text_next_line(&text);
    layout->size = (int)strcspn(text, "\n");
    if (layout->size < LEAST_SIZE || layout->size > MAX_SIZE)
        return FAIL(error, ERROR_BAD_INPUT, "line 2: a row has %d to %d squares, not %d",
                    LEAST_SIZE, MAX_SIZE, layout->size);
    for (int row = 0; row < layout->size; row++) {
        if (!parse_row(text_next_line(&text), row, layout, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", row + 2);
            return false;
        }
    }
    if (*g_strstrip(text))
        return FAIL(error, ERROR_BAD_INPUT, "the board has more rows than columns");
    layout_finish(layout);
    return parse_start(start, layout, error);
}
