#include "notation/tiles.h"

#include <string.h>

static bool is_one_character(const char *label) {
    return *g_utf8_next_char(label) == '\0';
}

// The tile with the longest label that starts the text, of those that fit in `room` bytes.
// Returns the label's length, or 0 if there is none.
static size_t match_label(const Alphabet *alphabet, const char *text, size_t room, Tile *tile) {
    int lone = alphabet_lone_tile(alphabet, *text);
    if (lone >= 0) {
        *tile = (Tile)lone;
        return 1;
    }
    size_t longest = 0;
    for (int flag = 0; flag <= AS_BLANK; flag += AS_BLANK) {
        for (int kind = flag ? 1 : 0; kind < alphabet->kinds; kind++) {
            const char *label = alphabet->labels[kind | flag];
            if (label[0] != text[0])
                continue;
            size_t length = strlen(label);
            if (length > longest && length <= room && strncmp(label, text, length) == 0) {
                longest = length;
                *tile = (Tile)(kind | flag);
            }
        }
    }
    return longest;
}

static size_t match_character(const Alphabet *alphabet, const char *text, Tile *tile) {
    return match_label(alphabet, text, (size_t)(g_utf8_next_char(text) - text), tile);
}

// Some programs save an accent as a character of its own, after its letter.
static size_t match_decomposed(const Alphabet *alphabet, const char *text, Tile *tile) {
    gunichar letter = g_utf8_get_char_validated(text, -1);
    if (!g_unichar_validate(letter))
        return 0;
    const char *accent = g_utf8_next_char(text);
    gunichar composed = 0;
    if (!g_unichar_compose(letter, g_utf8_get_char(accent), &composed))
        return 0;
    char label[LABEL_SIZE] = "";
    g_unichar_to_utf8(composed, label);
    return match_character(alphabet, label, tile) ? (size_t)(g_utf8_next_char(accent) - text) : 0;
}

static inline size_t match_bare(const Alphabet *alphabet, const char *text, Tile *tile) {
    bool may_have_accent = text[0] && (guchar)text[1] >= 0x80;
    size_t length = may_have_accent ? match_decomposed(alphabet, text, tile) : 0;
    return length ? length : match_label(alphabet, text, LABEL_SIZE, tile);
}

static inline size_t match_longest(const Alphabet *alphabet, const char *text, Tile *tile) {
    if (*text != '[')
        return match_bare(alphabet, text, tile);
    size_t length = match_bare(alphabet, text + 1, tile);
    return length && text[length + 1] == ']' ? length + 2 : 0;
}

static bool is_spelled_by_single_tiles(const Alphabet *alphabet, const char *text, size_t length) {
    Tile tile = BLANK;
    for (const char *next = text; next < text + length; next = g_utf8_next_char(next))
        if (!match_character(alphabet, next, &tile))
            return false;
    return true;
}

bool tile_read(const Alphabet *alphabet, const char **text, Tile *tile, GError **error) {
    size_t length = match_longest(alphabet, *text, tile);
    if (length > 1 && is_spelled_by_single_tiles(alphabet, *text, length))
        length = match_character(alphabet, *text, tile);
    if (length == 0) {
        const char *close = **text == '[' ? strchr(*text, ']') : NULL;
        const char *end = close ? close + 1 : g_utf8_next_char(*text);
        return FAIL(error, ERROR_BAD_INPUT, "\"%.*s\" is not a tile in %s", (int)(end - *text),
                    *text, alphabet->name);
    }
    *text += length;
    return true;
}

bool letter_read(const Alphabet *alphabet, const char **text, Tile *letter) {
    Tile tile = BLANK;
    size_t length = match_longest(alphabet, *text, &tile);
    if (length == 0 || tile == BLANK)
        return false;
    *text += length;
    *letter = tile_letter(tile);
    return true;
}

bool word_parse(const Alphabet *alphabet, const char *text, Word *word) {
    word->length = 0;
    while (*text)
        if (word->length == MAX_SIZE || !letter_read(alphabet, &text, &word->tiles[word->length++]))
            return false;
    return word->length > 0;
}

bool rack_parse(const Alphabet *alphabet, const char *text, Rack *rack, GError **error) {
    Rack read = {0};
    for (const char *next = text; *next;) {
        Tile tile = BLANK;
        if (!tile_read(alphabet, &next, &tile, error))
            return false;
        if (read.count == RACK_SIZE)
            return FAIL(error, ERROR_BAD_INPUT, "%s is more than the %d tiles that a rack holds",
                        text, RACK_SIZE);
        rack_add(&read, tile_letter(tile));
    }
    *rack = read;
    return true;
}

void tiles_write(GString *out, const Alphabet *alphabet, const Tile *tiles, int count) {
    for (int i = 0; i < count; i++) {
        const char *label = alphabet->labels[tiles[i]];
        if (label[0] && !label[1])
            g_string_append_c(out, label[0]);
        else if (is_one_character(label))
            g_string_append(out, label);
        else
            g_string_append_printf(out, "[%s]", label);
    }
}

void word_write(GString *out, const Alphabet *alphabet, const Tile *letters, int length) {
    size_t at = out->len;
    tiles_write(out, alphabet, letters, length);
    for (int i = 0; i < length; i++) {
        size_t size = strlen(alphabet->labels[letters[i]]);
        Tile tile = BLANK;
        if (out->str[at] != '[' && match_longest(alphabet, out->str + at, &tile) > size)
            g_string_insert_c(g_string_insert_c(out, (gssize)(at + size), ']'), (gssize)at, '[');
        at += out->str[at] == '[' ? size + strlen("[]") : size;
    }
}
