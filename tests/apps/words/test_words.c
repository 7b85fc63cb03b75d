// jackdaw words, and its searches against a plain reading of the list.
#include "notation/tiles.h"
#include "support/program.h"
#include "words/question.h"

static char *random_text(Random *random, const char *characters, int least, int most) {
    GString *text = g_string_new(NULL);
    for (int length = least + random_below(random, most - least + 1); length > 0; length--)
        g_string_append_c(text, characters[random_below(random, (int)strlen(characters))]);
    return g_string_free(text, FALSE);
}

static bool can_build(const char *letters, const char *word) {
    g_autofree char *left = g_strdup(letters);
    for (; *word; word++) {
        char *tile = strchr(left, strchr(left, *word) ? *word : '?');
        if (!tile)
            return false;
        *tile = '-';
    }
    return true;
}

static bool answers(QuestionKind kind, const char *asked, const char *word) {
    if (kind == QUESTION_PATTERN)
        return g_pattern_match_simple(asked, word);
    return can_build(asked, word) && (kind == QUESTION_BUILD || strlen(asked) == strlen(word));
}

static void assert_hooks(const Lexicon *lexicon, GHashTable *list, const Word *word,
                         const char *text) {
    Hooks hooks = lexicon_hooks(lexicon, word);
    for (int letter = 1; letter <= 4; letter++) {
        g_autofree char *front = g_strdup_printf("%c%s", 'A' + letter - 1, text);
        g_autofree char *back = g_strdup_printf("%s%c", text, 'A' + letter - 1);
        if (has_bit(hooks.front, letter) != g_hash_table_contains(list, front) ||
            has_bit(hooks.back, letter) != g_hash_table_contains(list, back))
            ck_abort_msg("%s and %s", front, back);
    }
}

static void assert_answer(const Lexicon *lexicon, GHashTable *list, QuestionKind kind,
                          const char *asked) {
    const Alphabet *alphabet = standard_setup()->rules.alphabet;
    Question question;
    ck_assert(question_parse(alphabet, kind, asked, &question, NULL));
    g_autoptr(GArray) words = question_words(&question, lexicon);
    g_autoptr(GHashTable) found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        GString *text = g_string_new(NULL);
        word_write(text, alphabet, word->tiles, word->length);
        assert_hooks(lexicon, list, word, text->str);
        g_hash_table_add(found, g_string_free(text, FALSE));
    }
    guint expected = 0;
    g_autofree const char **all = (const char **)g_hash_table_get_keys_as_array(list, NULL);
    for (const char **word = all; *word; word++) {
        if (answers(kind, asked, *word) != g_hash_table_contains(found, *word))
            ck_abort_msg("%s for %s", *word, asked);
        expected += answers(kind, asked, *word);
    }
    ck_assert_uint_eq(words->len, expected);
}

START_TEST(searches_and_hooks_agree_with_the_list) {
    Random random = {19};
    g_autoptr(GHashTable) list = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; i < 400; i++) {
        char *word = random_text(&random, "ABCD", 2, 6);
        g_string_append_printf(all, "%s ", word);
        g_hash_table_add(list, word);
    }
    const Lexicon *lexicon = lexicon_of(standard_setup()->rules.alphabet, all->str);
    for (int i = 0; i < 200; i++) {
        g_autofree char *asked =
            random_text(&random, _i == QUESTION_PATTERN ? "ABCD??**" : "ABCD?", 1, 7);
        assert_answer(lexicon, list, (QuestionKind)_i, asked);
    }
}
END_TEST

#define ENGLISH "--lexicon", "en.txt"
#define SPANISH "--lexicon", "es.txt", "--tiles", "spanish"

static const struct {
    Argv arguments;
    int status;
    const char *printed; // all of the output; or, if there is none, a part of the errors
} runs[] = {
    {ARGS("judge", "cat", "AT,Act", ENGLISH), 0,
     "valid s CAT s\nvalid c AT\nvalid   ACT\nThe play is acceptable in en.\n"},
    {ARGS("judge", "cat", "it's", "\033\377", "ta", "--plain", ENGLISH), 1,
     "valid    CAT\ninvalid  it's\ninvalid  ?\uFFFD\ninvalid  TA\n"},
    {ARGS("judge", "at", "ta", "--json", ENGLISH), 1,
     "{\"lexicon\":\"en\",\"valid\":false,\"words\":["
     "{\"word\":\"AT\",\"front_hooks\":[\"C\"],\"back_hooks\":[],\"valid\":true},"
     "{\"word\":\"TA\",\"front_hooks\":[],\"back_hooks\":[],\"valid\":false}]}\n"},
    {ARGS("anagram", "tA?", ENGLISH), 0, "  ACT    ?=C\ns CAT s  ?=C\n"},
    {ARGS("build", "stac", "--plain", ENGLISH), 0, "CATS\nSCAT\nACT\nCAT\nAT\n"},
    {ARGS("build", "?????????????????????", "--plain", ENGLISH), 0, "CATS\nSCAT\nACT\nCAT\nAT\n"},
    {ARGS("pattern", "*.at", "--plain", ENGLISH), 0, "CAT\nSCAT\n"},
    {ARGS("anagram", "??", "--json", ENGLISH), 0,
     "{\"lexicon\":\"en\",\"words\":[{\"word\":\"AT\",\"front_hooks\":[\"C\"],\"back_hooks\":[],"
     "\"blanks\":[\"A\",\"T\"]}]}\n"},
    {ARGS("pattern", "q*", "--json", ENGLISH), 0, "{\"lexicon\":\"en\",\"words\":[]}\n"},
    {ARGS("pattern", "q*", ENGLISH), 0, "en has no such word"},
    {ARGS("pattern", "*?*?*?*?*?*?*?*?*?*?*?*?*?*?*?**********q", "--lexicon", "open-english"), 0,
     "no such word"},
    {ARGS("anagram", "oChO", SPANISH), 0, "[ch] O[CH]O\n"},
    {ARGS("pattern", "?o?o", "--plain", SPANISH), 0, "[CH]O[CH]O\n"},
    {ARGS("judge", "Can\u0303ón", "--plain", SPANISH), 0, "valid  CAÑON\n"},
    {ARGS("anagram", "ca7", ENGLISH), 2, "the english tiles cannot spell \"ca7\""},
    {ARGS("anagram", "ca*", ENGLISH), 2, "only a pattern takes *"},
    {ARGS("build", "abcdefghijklmnopqrstuv", ENGLISH), 2, "at most 21 letters"},
    {ARGS("pattern", "a?????????????????????", ENGLISH), 2, "at most 21 letters"},
    {ARGS("pattern", "", ENGLISH), 2, "at least one letter"},
    {ARGS("pattern", "en.txt", "es.txt"), 2, "in quotes"},
    {ARGS("judge", ","), 2, "at least one word"},
    {NO_ARGS, 2, "say judge, anagram, build or pattern"},
};

START_TEST(the_command_answers_or_says_why_not) {
    scratch_use_as_home();
    scratch_write("en.txt", "act\nat\ncat\ncats\nscat\n");
    scratch_write("es.txt", "cañón\nchocho\nocho\n");
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("words"), runs[_i].arguments));
    if (*run.output)
        ck_assert_str_eq(run.output, runs[_i].printed);
    else
        assert_holds(run.errors, runs[_i].printed);
    ck_assert_int_eq(run.status, runs[_i].status);
}
END_TEST

START_TEST(it_follows_the_default_list) {
    scratch_copy_released();
    scratch_write("jackdaw/default-lexicon", "jackdaw-default-lexicon 1\nname tiny\n");
    g_auto(Finished) run = run_jackdaw(ARGS("words", "judge", "attacha"));
    assert_holds(run.output, "is acceptable in tiny");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, searches_and_hooks_agree_with_the_list, 0, QUESTION_PATTERN + 1);
    tcase_add_loop_test(tests, the_command_answers_or_says_why_not, 0, G_N_ELEMENTS(runs));
    tcase_add_test(tests, it_follows_the_default_list);
}
