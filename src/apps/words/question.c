#include "words/question.h"

#include <string.h>

#include "formats/word_line.h"

#define ANY_LETTER "?._" // the last two need no quotes in a shell
#define ANY_RUN "*"

static bool spell(const Alphabet *alphabet, const char *text, Word *word) {
    WordLine line = {.word = text, .word_size = strlen(text)};
    return word_line_spell(&line, alphabet, word, &(bool){false});
}

// A tile of several characters has its label in one case or the other, so Ch must become ch.
bool typed_word_parse(const Alphabet *alphabet, const char *text, Word *word) {
    g_autofree char *upper = g_utf8_strup(text, -1);
    g_autofree char *lower = g_utf8_strdown(text, -1);
    return (!g_str_equal(text, upper) && spell(alphabet, lower, word)) ||
           spell(alphabet, text, word);
}

static bool refuse_length(GError **error) {
    return FAIL(error, ERROR_BAD_INPUT, "give at most %d letters", MAX_SIZE);
}

static bool append(Word *letters, const Word *more, GError **error) {
    if (letters->length + more->length > MAX_SIZE)
        return refuse_length(error);
    memcpy(letters->tiles + letters->length, more->tiles, (size_t)more->length);
    letters->length += more->length;
    return true;
}

static bool append_typed(const Alphabet *alphabet, Word *letters, const char *text,
                         GError **error) {
    Word more;
    if (typed_word_parse(alphabet, text, &more))
        return append(letters, &more, error);
    if (g_utf8_strlen(text, -1) > MAX_SIZE)
        return refuse_length(error);
    return FAIL(error, ERROR_BAD_INPUT, "the %s tiles cannot spell \"%s\"", alphabet->name, text);
}

bool question_parse(const Alphabet *alphabet, QuestionKind kind, const char *text,
                    Question *question, GError **error) {
    *question = (Question){.kind = kind};
    Pattern *pattern = &question->pattern;
    if (!*text)
        return FAIL(error, ERROR_BAD_INPUT, "give at least one letter");
    if (kind != QUESTION_PATTERN && strpbrk(text, ANY_RUN))
        return FAIL(error, ERROR_BAD_INPUT, "only a pattern takes *; a blank is ?");
    while (*text) {
        size_t size = strcspn(text, ANY_LETTER ANY_RUN);
        g_autofree char *part = g_strndup(text, size);
        if (*text == *ANY_RUN)
            pattern->runs |= (uint32_t)bit(pattern->letters.length);
        else if (size ? !append_typed(alphabet, &pattern->letters, part, error)
                      : !append(&pattern->letters, &(Word){{BLANK}, 1}, error))
            return false;
        text += MAX(size, 1);
    }
    return true;
}

static TileCounts tiles_of(const Question *question) {
    TileCounts tiles = {0};
    for (int i = 0; i < question->pattern.letters.length; i++)
        counts_add(&tiles, question->pattern.letters.tiles[i], 1);
    return tiles;
}

static void keep_word(void *words, const Tile *letters, int length) {
    Word word = {.length = length};
    memcpy(word.tiles, letters, (size_t)length);
    g_array_append_val(words, word);
}

static int longer_first(const void *a, const void *b) {
    return ((const Word *)b)->length - ((const Word *)a)->length;
}

GArray *question_words(const Question *question, const Lexicon *lexicon) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    TileCounts tiles = tiles_of(question);
    if (question->kind == QUESTION_PATTERN) {
        lexicon_each_match(lexicon, &question->pattern, keep_word, words);
    } else if (question->kind == QUESTION_ANAGRAM) {
        lexicon_each_built(lexicon, &tiles, tiles.total, keep_word, words);
    } else {
        lexicon_each_built(lexicon, &tiles, 1, keep_word, words);
        g_array_sort(words, longer_first); // it is stable
    }
    return words;
}

Word question_blanks(const Question *question, const Word *word) {
    Word blanks = {0};
    if (question->kind == QUESTION_PATTERN)
        return blanks;
    TileCounts tiles = tiles_of(question);
    for (int i = 0; i < word->length; i++)
        if (--tiles.counts[word->tiles[i]] < 0)
            blanks.tiles[blanks.length++] = word->tiles[i];
    return blanks;
}
