#include "formats/word_line.h"

#include <string.h>

#define MARKS "#$+" // study lists mark the words that are new, or in only one dictionary
#define SEPARATORS ",;:|\t"

enum { LONGEST_SPELLING = MAX_SIZE * (LABEL_SIZE + 2) };

static bool is_quote(gunichar character) {
    if (character < 0x80)
        return character == '"' || character == '\'';
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION ||
           character == 0x201E; // opens a German quotation
}

// Covers the no-break and zero-width spaces of text copied from a page.
static bool is_space(gunichar character) {
    if (character < 0x80)
        return character != '\n' && g_ascii_isspace(character);
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static bool is_between_words(gunichar character) {
    return is_space(character) || (character < 0x80 && strchr(SEPARATORS, (int)character));
}

static bool is_inside_word(gunichar character) {
    return !is_between_words(character);
}

static bool is_inside_quotes(gunichar character) {
    return is_inside_word(character) && !is_quote(character);
}

static bool ends_line(const char *text) {
    return !*text || *text == '\n';
}

static const char *skip_while(const char *text, bool (*matches)(gunichar)) {
    while (!ends_line(text) && matches(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static LetterCase case_of(const char *word, const char *end) {
    gunichar first = word < end ? g_utf8_get_char(word) : 0;
    if (!g_unichar_isupper(first))
        return g_unichar_islower(first) ? CASE_LOWER : CASE_NONE;
    const char *second = g_utf8_next_char(word);
    return second < end && g_unichar_islower(g_utf8_get_char(second)) ? CASE_CAPITAL : CASE_UPPER;
}

// Only a single space can lie inside a phrase.
static LineShape shape_of(const char *gap, const char *tail) {
    if (ends_line(tail))
        return SHAPE_BARE;
    bool is_one_space = g_utf8_next_char(gap) == tail && !strchr(SEPARATORS, *gap);
    return is_one_space ? SHAPE_SPACED : SHAPE_FIELDS;
}

// A quote that does not close round the word is part of it, as in 'tis or "ice cream".
WordLine word_line_cut(const char *line) {
    WordLine cut = {.text = skip_while(line, is_space)};
    const char *gap = skip_while(cut.text, is_inside_word);
    const char *inside = skip_while(cut.text, is_quote);
    const char *end = inside > cut.text ? skip_while(inside, is_inside_quotes) : gap;
    bool is_quoted = end < gap && skip_while(end, is_quote) == gap;
    cut.word = is_quoted ? inside : cut.text;
    end = is_quoted ? end : gap;
    while (end > cut.word && strchr(MARKS, end[-1]))
        end--;
    cut.word_size = (size_t)(end - cut.word);
    cut.tail = skip_while(gap, is_between_words);
    cut.shape = is_quoted && !ends_line(cut.tail) ? SHAPE_FIELDS : shape_of(gap, cut.tail);
    cut.letter_case = case_of(cut.word, end);
    return cut;
}

static bool is_on_a_tile(const Alphabet *alphabet, gunichar character) {
    for (int kind = 1; kind < alphabet->kinds; kind++)
        if (g_utf8_strchr(alphabet->labels[kind], -1, character) ||
            g_utf8_strchr(alphabet->labels[kind | AS_BLANK], -1, character))
            return true;
    return false;
}

// The ligatures that Unicode takes for letters in their own right.
static const char *split_ligature(gunichar character) {
    switch (g_unichar_tolower(character)) {
    case U'ß':
        return "SS";
    case U'œ':
        return "OE";
    case U'æ':
        return "AE";
    default:
        return NULL;
    }
}

// Accents come off one at a time, since the letter under one may have a tile with another.
static void append_plain(GString *out, const Alphabet *alphabet, gunichar character) {
    gunichar letter = 0;
    gunichar accent = 0;
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    if (is_on_a_tile(alphabet, character) || !g_unichar_isalpha(character)) {
        g_string_append_unichar(out, character);
    } else if (split_ligature(character)) {
        g_string_append(out, split_ligature(character));
    } else if (g_unichar_decompose(character, &letter, &accent) && g_unichar_ismark(accent)) {
        append_plain(out, alphabet, letter);
    } else {
        gsize count = g_unichar_fully_decompose(character, TRUE, parts, G_N_ELEMENTS(parts));
        for (gsize i = 0; i < count; i++) // a Greek word ends in a sigma of its own
            g_string_append_unichar(out, count > 1 ? parts[i] : g_unichar_toupper(parts[i]));
    }
}

bool tiles_drop_accents(const Alphabet *alphabet) {
    return !g_str_has_prefix(alphabet->name, "english");
}

// Spanish "Chile" starts with one tile, whose label is CH or ch.
static void join_capital_to_its_tile(const Alphabet *alphabet, char *text) {
    for (int kind = 1; kind < alphabet->kinds; kind++) {
        const char *label = alphabet->labels[kind | AS_BLANK];
        if (label[1] && label[0] == g_ascii_tolower(text[0]) && g_ascii_isalpha(text[0]) &&
            g_str_has_prefix(text + 1, label + 1))
            text[0] = label[0];
    }
}

bool word_line_spell(const WordLine *line, const Alphabet *alphabet, Word *word, bool *respelled) {
    char text[LONGEST_SPELLING + 1];
    if (line->word_size > LONGEST_SPELLING)
        return false;
    memcpy(text, line->word, line->word_size);
    text[line->word_size] = '\0';
    if (line->letter_case == CASE_CAPITAL)
        join_capital_to_its_tile(alphabet, text);
    if (word_parse(alphabet, text, word))
        return true;
    if (g_str_is_ascii(text))
        return false;
    // Some systems save an accent apart from its letter.
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    if (word_parse(alphabet, composed, word))
        return true;
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *next = composed; *next; next = g_utf8_next_char(next))
        append_plain(plain, alphabet, g_utf8_get_char(next));
    *respelled = tiles_drop_accents(alphabet) && word_parse(alphabet, plain->str, word);
    return *respelled;
}
