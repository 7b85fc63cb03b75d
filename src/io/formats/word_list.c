#include "formats/word_list.h"

#include <string.h>

#include "formats/word_heading.h"
#include "util/text.h"

enum { WIDEST_CHARACTER = 4, FEWEST_WORDS_IN_A_ROW = 3, FEWEST_NAMES = 3 };

// What the lines of a list are like. A line is doubted for being unlike the rest.
typedef struct {
    size_t lines; // that are not empty
    size_t shapes[SHAPES];
    size_t cases[CASES];
    LetterCase usual_case;
} Survey;

static Survey survey_lines(const char *text, const WordHeading *heading) {
    Survey survey = {0};
    for (int number = 1; *text; number++) {
        WordLine line = word_heading_cut(heading, text);
        text = line.tail + strcspn(line.tail, "\n");
        text += *text == '\n';
        if (line.word_size == 0 || number <= heading->lines) // the first if empty, or a comment
            continue;
        survey.lines++;
        survey.shapes[line.shape]++;
        // A tie goes against capitals, which titles and footers have.
        size_t rival = survey.cases[survey.usual_case] + (line.letter_case == CASE_CAPITAL);
        if (++survey.cases[line.letter_case] >= rival)
            survey.usual_case = line.letter_case;
    }
    return survey;
}

static bool has_odd_case(const Survey *survey, const WordLine *line) {
    return line->letter_case != survey->usual_case &&
           2 * survey->cases[survey->usual_case] >= survey->lines;
}

// With the next line that is not empty, if there is one. Other scripts have no place in the order.
static bool is_in_order(const WordLine *line, const char *rest) {
    WordLine next = word_line_cut(rest + strspn(rest, " \t\n,;"));
    return next.word_size == 0 ||
           (g_ascii_isalpha(*next.word) &&
            g_ascii_strncasecmp(next.word, line->word, line->word_size) >= 0);
}

static bool is_title(const Survey *survey, const WordLine *line, const char *rest) {
    bool stands_apart = rest[strspn(rest, " \t,;")] == '\n';
    if (line->shape == SHAPE_BARE && is_heading_word(line))
        return has_odd_case(survey, line) || !is_in_order(line, rest);
    bool has_names = survey->cases[CASE_CAPITAL] >= FEWEST_NAMES; // as a dictionary has
    if (line->shape == SHAPE_BARE)
        return line->letter_case == CASE_CAPITAL && has_odd_case(survey, line) &&
               (stands_apart || !has_names);
    WordLine second = word_line_cut(line->tail);
    bool tops_bare_words = 2 * survey->shapes[SHAPE_BARE] >= survey->lines;
    return has_odd_case(survey, line) || is_heading_word(line) ||
           (second.word_size > 0 && is_heading_word(&second)) ||
           (line->shape == SHAPE_SPACED && (stands_apart || tops_bare_words));
}

// Such as a spreadsheet's "Total,2".
static bool is_footer(const Survey *survey, const WordLine *line, const char *rest) {
    return line->shape != SHAPE_BARE && line->letter_case == CASE_CAPITAL &&
           has_odd_case(survey, line) && !rest[strspn(rest, " \t\n,;")];
}

// After a space comes a definition if nearly every line has one, or if the line marks it as one.
static bool may_be_phrase(const Survey *survey, const WordLine *line) {
    bool is_usual = survey->lines > 1 && 4 * survey->shapes[SHAPE_SPACED] > 3 * survey->lines;
    if (line->shape != SHAPE_SPACED || is_usual)
        return false;
    bool is_marked = strchr("([=", *line->tail) || g_str_has_prefix(line->tail, "- ");
    return !is_marked &&
           !(line->letter_case == CASE_UPPER && g_unichar_islower(g_utf8_get_char(line->tail)));
}

typedef struct {
    const Alphabet *alphabet;
    int longest;
    WordList *words;
    SkippedLines *skipped;
    WordHeading heading;
    Survey survey;
    int number; // of the line
} ListReader;

// Returns whether the word was kept.
static bool take_word(ListReader *reader, const WordLine *line, bool is_in_doubt) {
    Word word;
    bool respelled = false;
    if (is_in_doubt || !word_line_spell(line, reader->alphabet, &word, &respelled) ||
        !word_fits(word.length, reader->longest)) {
        skipped_lines_add(reader->skipped, reader->number, line->text);
        return false;
    }
    word_list_add(reader->words, word.tiles, word.length);
    reader->skipped->respelled += respelled;
    return true;
}

static bool is_full(const ListReader *reader) {
    return reader->words->count + (size_t)reader->skipped->count > MAX_WORDS;
}

// A list's only line is the list itself, if it has commas or the like, or enough words in one case.
static const char *separators_of_row(const WordLine *first) {
    if (strpbrk(first->text, ",;\t|"))
        return ",;\t|";
    int count = 0;
    for (WordLine next = *first; *next.text; next = word_line_cut(next.tail), count++)
        if (next.letter_case != first->letter_case)
            return NULL;
    return count >= FEWEST_WORDS_IN_A_ROW ? " " : NULL;
}

static void read_row(ListReader *reader, char *row, const char *separators) {
    for (char *field = row, *end; *field && !is_full(reader); field = end) {
        end = field + strcspn(field, separators);
        if (*end)
            *end++ = '\0';
        WordLine line = word_line_cut(field);
        if (*line.text)
            take_word(reader, &line, line.shape != SHAPE_BARE);
    }
}

static void read_line(ListReader *reader, char *text, const char *rest) {
    const Survey *survey = &reader->survey;
    WordLine line = word_heading_cut(&reader->heading, text);
    if (!*line.text)
        return;
    if (reader->number <= reader->heading.lines) {
        skipped_lines_add(reader->skipped, reader->number, line.text);
        return;
    }
    bool is_headed = reader->heading.lines > 0;
    bool is_only_line = !is_headed && survey->lines == 1 && line.word_size > 0;
    const char *separators = is_only_line ? separators_of_row(&line) : NULL;
    if (separators) {
        read_row(reader, text, separators);
        return;
    }
    bool is_opening =
        !is_headed && reader->words->count == 0 && reader->skipped->count < MOST_TITLES;
    bool is_in_doubt = (is_opening && line.word_size > 0 && is_title(survey, &line, rest)) ||
                       is_footer(survey, &line, rest) || may_be_phrase(survey, &line);
    if (take_word(reader, &line, is_in_doubt))
        reader->skipped->tails += line.shape != SHAPE_BARE;
}

void skipped_lines_add(SkippedLines *skipped, int number, const char *line) {
    if (skipped->count < SKIPPED_EXAMPLES) {
        skipped->lines[skipped->count] = number;
        g_utf8_strncpy(skipped->texts[skipped->count], line,
                       sizeof skipped->texts[0] / WIDEST_CHARACTER - 1);
    }
    skipped->count++;
}

bool word_list_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                     SkippedLines *skipped, GError **error) {
    *skipped = (SkippedLines){0};
    ListReader reader = {alphabet, longest, words, skipped, word_heading_find(text), .number = 1};
    reader.survey = survey_lines(text, &reader.heading);
    for (char *line; !is_full(&reader) && (line = text_next_line(&text)); reader.number++)
        read_line(&reader, line, text);
    if (is_full(&reader))
        return FAIL(error, ERROR_BAD_INPUT, "it is over the limit of %d words", MAX_WORDS);
    return word_list_check(words, alphabet, longest, error);
}

bool word_list_check(const WordList *words, const Alphabet *alphabet, int longest, GError **error) {
    return words->count > 0 ||
           FAIL(error, ERROR_BAD_INPUT, "it holds no word of 2 to %d letters in the %s tiles",
                longest, alphabet->name);
}

void skipped_lines_write(GString *out, const SkippedLines *skipped) {
    bool has_lines = skipped->lines[0] > 0;
    bool one = skipped->count == 1;
    if (has_lines)
        g_string_append_printf(out, "skipped %d %s no playable word", skipped->count,
                               one ? "line that holds" : "lines that hold");
    else
        g_string_append_printf(out, "skipped %d %s that cannot be played", skipped->count,
                               one ? "word" : "words");
    for (int i = 0; i < min_int(skipped->count, SKIPPED_EXAMPLES); i++) {
        g_string_append(out, i ? ", " : ": ");
        if (has_lines)
            g_string_append_printf(out, "line %d ", skipped->lines[i]);
        g_autofree char *text = text_clean(g_strdup(skipped->texts[i]), g_unichar_iscntrl, ' ');
        g_string_append_printf(out, "\"%s\"", text);
    }
}
