#include "formats/equipment.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "formats/tile_heading.h"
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
    bool parsed = csv_int(fields[TILE_COUNT], "the count", MAX_TILES, &numbers->count, error) &&
                  csv_int(fields[TILE_POINTS], "the points", MAX_POINTS, &numbers->points, error) &&
                  csv_int(fields[TILE_VOWEL], "the vowel flag", MAX_POINTS, &vowel, error);
    numbers->vowel = vowel == 1; // files in use have other numbers for a consonant
    return parsed;
}

static bool parse_tile(Alphabet *alphabet, char *fields[TILE_FIELDS], GError **error) {
    TileNumbers numbers = {0};
    if (!parse_numbers(fields, &numbers, error))
        return false;
    g_autofree char *first = bare_label(fields[TILE_LABEL]);
    g_autofree char *second = bare_label(fields[TILE_AS_BLANK]);
    if (alphabet->kinds != BLANK || !g_str_equal(first, "?"))
        return add_letter(alphabet, first, second, numbers, error);
    alphabet_add(alphabet, "?", "?", numbers.count, numbers.points, false);
    return true;
}

typedef struct {
    Alphabet *alphabet;
    TileHeading heading;
} TileTable;

static void read_title(void *table, const CsvRow *names) {
    tile_heading_read(&((TileTable *)table)->heading, names);
}

static bool read_tile_row(void *context, const CsvRow *row, GError **error) {
    TileTable *table = context;
    char *fields[TILE_FIELDS];
    return tile_heading_pick(&table->heading, row, fields, error) &&
           parse_tile(table->alphabet, fields, error);
}

// Quackle's rows have white space between their fields, and the points before the count. The
// blank's row may come anywhere.
#define QUACKLE_BLANK "blank"
#define UNDERLINE "\u0332"

static const char *find_quackle_blank(const char *text) {
    for (const char *at = text; (at = strstr(at, QUACKLE_BLANK)); at++) {
        const char *next = at + strlen(QUACKLE_BLANK);
        if ((at == text || at[-1] == '\n') && g_ascii_isdigit(next[strspn(next, " \t")]))
            return at;
    }
    return NULL;
}

static bool parse_quackle_blank(const char *row, Alphabet *alphabet, GError **error) {
    g_autofree char *line = g_strndup(row, strcspn(row, "\n"));
    g_auto(GStrv) fields = text_split_words(line);
    if (g_strv_length(fields) != 3)
        return FAIL(error, ERROR_BAD_INPUT, "the blank's row is: blank, points, count");
    return parse_tile(alphabet, (char *[]){"?", "?", fields[2], fields[1], "0"}, error);
}

static bool parse_quackle_letter(const char *line, Alphabet *alphabet, GError **error) {
    g_auto(GStrv) fields = text_split_words(line);
    if (!fields[0] || fields[0][0] == '#' || g_str_equal(fields[0], QUACKLE_BLANK))
        return true;
    if (g_strv_length(fields) != 5)
        return FAIL(error, ERROR_BAD_INPUT,
                    "a row is label, label as a blank, points, count, vowel");
    g_autofree char *label = bare_label(g_strdelimit(fields[0], "|", ' '));
    g_autofree char *bare = bare_label(g_strdelimit(fields[1], "|", ' '));
    // In a script without case only Quackle's brackets mark a blank, and ours mean something else.
    g_autofree char *as_blank = g_strconcat(bare, g_str_equal(label, bare) ? UNDERLINE : "", NULL);
    return parse_tile(alphabet, (char *[]){label, as_blank, fields[3], fields[2], fields[4]},
                      error);
}

static bool parse_quackle_tiles(char *text, Alphabet *alphabet, GError **error) {
    if (!text_check_line_lengths(text, error) ||
        !parse_quackle_blank(find_quackle_blank(text), alphabet, error))
        return false;
    int number = 1;
    for (const char *line; (line = text_next_line(&text)); number++) {
        if (!parse_quackle_letter(line, alphabet, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", number);
            return false;
        }
    }
    return true;
}

bool alphabet_parse(char *text, Alphabet *alphabet, GPtrArray *warnings, GError **error) {
    *alphabet = (Alphabet){0};
    TileTable table = {.alphabet = alphabet};
    if (find_quackle_blank(text)
            ? !parse_quackle_tiles(text, alphabet, error)
            : !csv_read(text, read_title, read_tile_row, &table, warnings, error))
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
    int length = (int)strlen(line);
    for (int column = 0; column < layout->size; column++) {
        int symbol = column < length ? line[column] : ' ';
        int kind = 0;
        while (kind < COUNT_OF(square_kinds) && square_kinds[kind].symbol != symbol)
            kind++;
        if (kind < COUNT_OF(square_kinds))
            layout_set_square(layout, row, column, square_kinds[kind].letter_premium,
                              square_kinds[kind].word_premium);
        else if (symbol != BLOCKED)
            return FAIL(error, ERROR_BAD_INPUT, "column %d is no kind of square", column + 1);
    }
    return true;
}

static bool parse_start(const char *line, Layout *layout, GError **error) {
    g_auto(GStrv) fields = g_strsplit(line ? line : "", ",", -1);
    if (g_strv_length(fields) != 2)
        return FAIL(error, ERROR_BAD_INPUT, "line 1 must be the start square, as ROW, COLUMN");
    int last = MAX_SIZE - 1;
    return parse_int(g_strstrip(fields[0]), "the start row", 0, last, &layout->start_row, error) &&
           parse_int(g_strstrip(fields[1]), "the start column", 0, last, &layout->start_column,
                     error);
}

static bool check_start(const Layout *layout, GError **error) {
    if (MAX(layout->start_row, layout->start_column) >= layout->size)
        return FAIL(error, ERROR_BAD_INPUT, "the start row and column must be from 0 to %d",
                    layout->size - 1);
    return has_bit(layout->playable[row_lane(layout->start_row)], layout->start_column) ||
           FAIL(error, ERROR_BAD_INPUT, "the start square is blocked");
}

// What the rows say of the board's size. A plain square is a space, which an editor may trim.
typedef struct {
    int lines;
    int first_length;
    int even_rows;      // the first so many are of that length
    int drawn_rows;     // as far as the last that has anything but spaces
    int drawn_width;    // likewise
    bool ends_in_space; // any of them
} Drawing;

static Drawing measure_drawing(const char *text) {
    Drawing drawing = {.first_length = (int)strcspn(text, "\n")};
    for (; *text; drawing.lines++) {
        int length = (int)strcspn(text, "\n");
        int drawn = length;
        while (drawn > 0 && g_ascii_isspace(text[drawn - 1]))
            drawn--;
        drawing.even_rows += drawing.even_rows == drawing.lines && length == drawing.first_length;
        drawing.drawn_rows = drawn ? drawing.lines + 1 : drawing.drawn_rows;
        drawing.drawn_width = MAX(drawing.drawn_width, drawn);
        drawing.ends_in_space |= drawn < length;
        text += length + (text[length] == '\n');
    }
    return drawing;
}

// 0 if the size is not plain. Trimming hides an edge with no premium, so it takes a start in the
// centre, or else a premium on each far edge and no line to spare.
static int size_of_drawing(const Drawing *drawing, const Layout *layout) {
    int extent = MAX(drawing->drawn_rows, drawing->drawn_width);
    if (drawing->first_length > 0 && drawing->even_rows >= drawing->first_length &&
        extent <= drawing->first_length)
        return drawing->first_length;
    bool is_square = drawing->drawn_rows == drawing->drawn_width;
    if (drawing->ends_in_space && !is_square)
        return 0;
    int centred = layout->start_row == layout->start_column ? 2 * layout->start_row + 1 : 0;
    if (extent <= centred && centred <= drawing->lines)
        return centred;
    return is_square && extent == drawing->lines && extent + 1 >= centred ? extent : 0;
}

bool layout_parse(char *text, Layout *layout, GError **error) {
    *layout = (Layout){0};
    if (!text_check_line_lengths(text, error) || !parse_start(text_next_line(&text), layout, error))
        return false;
    Drawing drawing = measure_drawing(text);
    int size = size_of_drawing(&drawing, layout);
    if (size == 0)
        return FAIL(error, ERROR_BAD_INPUT,
                    "the board's size is not plain: give it as many rows as each row has squares, "
                    "spaces included; it has %d rows of up to %d",
                    drawing.lines, MAX(drawing.first_length, drawing.drawn_width));
    if (size < LEAST_SIZE || size > MAX_SIZE)
        return FAIL(error, ERROR_BAD_INPUT, "line 2: a row has %d to %d squares, not %d",
                    LEAST_SIZE, MAX_SIZE, size);
    layout->size = size;
    for (int row = 0; row < size; row++) {
        if (!parse_row(text_next_line(&text), row, layout, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", row + 2);
            return false;
        }
    }
    layout_finish(layout);
    return check_start(layout, error);
}
