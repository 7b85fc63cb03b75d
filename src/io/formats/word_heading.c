#include "formats/word_heading.h"

#include <string.h>

enum { LONGEST_NAME = 16, MOST_COLUMNS = 50 };

static const char *const for_words[] = {"word",     "words",   "headword", "term", "lemma",
                                        "spelling", "mot",     "mots",     "wort", "woord",
                                        "palabra",  "paraula", "słowo",    "ord",  NULL};
static const char *const for_others[] = {"definition", "definitions", "meaning", "score", "points",
                                         "frequency",  "rank",        "id",      NULL};
static const char *const for_lists[] = {"list", "wordlist", "lexicon", "dictionary", NULL};

static bool is_among(const char *const *names, const WordLine *line) {
    if (line->word_size > LONGEST_NAME)
        return false;
    g_autofree char *name = g_utf8_strdown(line->word, (gssize)line->word_size);
    return g_strv_contains(names, name);
}

bool is_heading_word(const WordLine *line) {
    return is_among(for_words, line) || is_among(for_others, line) || is_among(for_lists, line);
}

// NULL at the end of the line.
static const char *next_field(const char *field, char separator) {
    for (bool quoted = false; *field && *field != '\n'; field++) {
        quoted ^= *field == '"';
        if (!quoted && *field == separator)
            return field + 1;
    }
    return NULL;
}

// "word" may be a word of the list too. So the line must name another column as well, unless it
// comes first and has more after it.
static bool read_heading(const char *line, bool is_first, WordHeading *heading) {
    const char *end = line + strcspn(line, "\n");
    heading->separator = line[strcspn(line, ",;\t|\n")];
    heading->column = -1;
    bool names_another = false;
    int column = 0;
    for (const char *field = line; field && column <= MOST_COLUMNS;
         field = next_field(field, heading->separator), column++) {
        if (*field == heading->separator) // an empty field, where cutting would find the next
            continue;
        WordLine name = word_line_cut(field);
        if (name.shape != SHAPE_SPACED && heading->column < 0 && is_among(for_words, &name))
            heading->column = column;
        names_another |= name.shape != SHAPE_SPACED && is_among(for_others, &name);
    }
    bool has_rows = end[strspn(end, " \t\n")] != '\0';
    return column > 1 && column <= MOST_COLUMNS && heading->column >= 0 &&
           (names_another || (is_first && has_rows));
}

WordHeading word_heading_find(const char *text) {
    for (WordHeading heading = {.lines = 1}; *text && heading.lines <= MOST_TITLES;
         heading.lines++) {
        if (read_heading(text, heading.lines == 1, &heading))
            return heading;
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return (WordHeading){0};
}

WordLine word_heading_cut(const WordHeading *heading, const char *line) {
    const char *field = line;
    for (int column = 0; field && column < heading->column; column++)
        field = next_field(field, heading->separator);
    if (field == line)
        return word_line_cut(line);
    bool is_missing = !field || *field == heading->separator;
    WordLine cut = word_line_cut(is_missing ? line + strcspn(line, "\n") : field);
    cut.text = word_line_cut(line).text;
    return cut;
}
