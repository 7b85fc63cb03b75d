#include "words/answer.h"

#include "notation/tiles.h"
#include "render/json.h"
#include "render/screen.h"
#include "render/text_table.h"

// An answer may hold a whole list, so it is printed in pieces of about this many bytes.
enum { PIECE = 1 << 16 };

static char *word_text(const Alphabet *alphabet, const Word *word) {
    GString *text = g_string_new(NULL);
    word_write(text, alphabet, word->tiles, word->length);
    return g_string_free(text, FALSE);
}

// In small letters, which sets them off from the word.
static char *hooks_text(const Alphabet *alphabet, LetterSet hooks) {
    GString *text = g_string_new(NULL);
    FOR_EACH_BIT (letter, hooks)
        tiles_write(text, alphabet, &(Tile){(Tile)(letter | AS_BLANK)}, 1);
    return g_string_free(text, FALSE);
}

static json_t *hooks_json(const Alphabet *alphabet, LetterSet hooks) {
    json_t *labels = json_array();
    FOR_EACH_BIT (letter, hooks)
        json_array_append_new(labels, json_string(alphabet->labels[letter]));
    return labels;
}

static json_t *word_json(const Alphabet *alphabet, const char *text, Hooks hooks) {
    return json_pack("{ss so so}", "word", text, "front_hooks", hooks_json(alphabet, hooks.front),
                     "back_hooks", hooks_json(alphabet, hooks.back));
}

typedef struct {
    char *text;
    bool is_valid;
    Hooks hooks;
} Verdict;

static Verdict judge(const Answerer *answerer, const char *typed) {
    Word word;
    if (!typed_word_parse(answerer->alphabet, typed, &word))
        return (Verdict){.text = text_printable(typed)};
    bool is_valid = lexicon_has_word(answerer->lexicon, word.tiles, word.length);
    return (Verdict){word_text(answerer->alphabet, &word), is_valid,
                     is_valid ? lexicon_hooks(answerer->lexicon, &word) : (Hooks){0}};
}

static void add_verdict_row(TextTable *table, const Answerer *answerer, const Verdict *verdict) {
    Hooks hooks = answerer->style == ANSWER_WITH_HOOKS ? verdict->hooks : (Hooks){0};
    g_autofree char *front = hooks_text(answerer->alphabet, hooks.front);
    g_autofree char *back = hooks_text(answerer->alphabet, hooks.back);
    char *cells[] = {verdict->is_valid ? "valid" : "invalid", front, verdict->text, back, NULL};
    text_table_add_row(table, g_strdupv(cells));
}

bool answer_judgement(const Answerer *answerer, char *const *typed) {
    const TextColumn columns[] = {
        {.is_left = true}, {.gap = 1}, {.gap = 1, .is_left = true}, {.gap = 1, .is_left = true}};
    g_auto(TextTable) table = text_table_new(columns, G_N_ELEMENTS(columns));
    g_autoptr(json_t) verdicts = json_array();
    bool all_are_valid = true;
    for (; *typed; typed++) {
        Verdict verdict = judge(answerer, *typed);
        all_are_valid &= verdict.is_valid;
        add_verdict_row(&table, answerer, &verdict);
        json_t *object = word_json(answerer->alphabet, verdict.text, verdict.hooks);
        json_object_set_new(object, "valid", json_boolean(verdict.is_valid));
        json_array_append_new(verdicts, object);
        g_free(verdict.text);
    }
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(json_t) whole = json_pack("{ss sb sO}", "lexicon", answerer->lexicon->name, "valid",
                                        all_are_valid, "words", verdicts);
    if (answerer->style == ANSWER_JSON)
        json_write(out, whole, false);
    else
        text_table_write(out, &table);
    if (answerer->style == ANSWER_WITH_HOOKS)
        g_string_append_printf(out, "The play is %sacceptable in %s.\n",
                               all_are_valid ? "" : "not ", answerer->lexicon->name);
    screen_print(out);
    return all_are_valid;
}

// One word of an answer, as the texts of its columns.
enum { FRONT, WORD, BACK, BLANKS, CELLS };

static GStrv row_of(const Answerer *answerer, const Question *question, const Word *word) {
    Hooks hooks = lexicon_hooks(answerer->lexicon, word);
    Word blanks = question_blanks(question, word);
    GStrv cells = g_new0(char *, CELLS + 1);
    cells[FRONT] = hooks_text(answerer->alphabet, hooks.front);
    cells[WORD] = word_text(answerer->alphabet, word);
    cells[BACK] = hooks_text(answerer->alphabet, hooks.back);
    cells[BLANKS] = word_text(answerer->alphabet, &blanks);
    return cells;
}

static void print_if_full(GString *out) {
    if (out->len >= PIECE)
        screen_print(out);
}

// The rows are made twice, since a TextTable would hold them all.
static void write_columns(GString *out, const Answerer *answerer, const Question *question,
                          const GArray *words) {
    int widths[CELLS] = {0};
    for (guint i = 0; i < words->len; i++) {
        g_auto(GStrv) cells = row_of(answerer, question, &g_array_index(words, Word, i));
        for (int cell = 0; cell < CELLS; cell++)
            widths[cell] = max_int(widths[cell], text_width(cells[cell]));
    }
    for (guint i = 0; i < words->len; i++) {
        g_auto(GStrv) cells = row_of(answerer, question, &g_array_index(words, Word, i));
        write_spaces(out, widths[FRONT] - text_width(cells[FRONT]));
        g_string_append(g_string_append(out, cells[FRONT]), widths[FRONT] ? " " : "");
        write_padded(out, cells[WORD], *cells[BACK] || *cells[BLANKS] ? widths[WORD] + 1 : 0);
        write_padded(out, cells[BACK], *cells[BLANKS] ? widths[BACK] + 1 : 0);
        g_string_append(g_string_append(out, *cells[BLANKS] ? " ?=" : ""), cells[BLANKS]);
        print_if_full(g_string_append_c(out, '\n'));
    }
}

static void write_plain(GString *out, const Alphabet *alphabet, const GArray *words) {
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        word_write(out, alphabet, word->tiles, word->length);
        print_if_full(g_string_append_c(out, '\n'));
    }
}

static json_t *found_json(const Answerer *answerer, const Question *question, const Word *word) {
    const Alphabet *alphabet = answerer->alphabet;
    g_autofree char *text = word_text(alphabet, word);
    json_t *object = word_json(alphabet, text, lexicon_hooks(answerer->lexicon, word));
    Word blanks = question_blanks(question, word);
    json_t *labels = json_array();
    for (int i = 0; i < blanks.length; i++)
        json_array_append_new(labels, json_string(alphabet->labels[blanks.tiles[i]]));
    json_object_set_new(object, "blanks", labels);
    return object;
}

// The words go, one at a time, into the gap in an object whose last member is an empty array.
static void write_json(GString *out, const Answerer *answerer, const Question *question,
                       const GArray *words) {
    static const char closing[] = "]}\n";
    g_autoptr(json_t) frame = json_pack("{ss s[]}", "lexicon", answerer->lexicon->name, "words");
    json_write(out, frame, false);
    g_string_truncate(out, out->len - strlen(closing));
    for (guint i = 0; i < words->len; i++) {
        g_autoptr(json_t) object = found_json(answerer, question, &g_array_index(words, Word, i));
        json_write(g_string_append(out, i ? "," : ""), object, false);
        print_if_full(g_string_truncate(out, out->len - 1));
    }
    g_string_append(out, closing);
}

guint answer_question(const Answerer *answerer, const Question *question) {
    g_autoptr(GArray) words = question_words(question, answerer->lexicon);
    g_autoptr(GString) out = g_string_new(NULL);
    if (answerer->style == ANSWER_JSON)
        write_json(out, answerer, question, words);
    else if (answerer->style == ANSWER_PLAIN)
        write_plain(out, answerer->alphabet, words);
    else
        write_columns(out, answerer, question, words);
    screen_print(out);
    return words->len;
}
