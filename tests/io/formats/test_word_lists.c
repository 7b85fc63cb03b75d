// Which lines of a list are words, and which tiles spell them.
#include "formats/word_list.h"
#include "support/support.h"

static const struct {
    const char *tiles;
    const char *text;
    const char *words;
    int skipped;
} lists[] = {
    {"english", "Collins list 2024\naa\nab\n", "AA AB", 1},
    {"english", "CSW 2024\nAA\nAB\n", "AA AB", 1},
    {"english", "Collins list 2024\nSecond edition\nAA a lava\nAB a muscle\n", "AA AB", 2},
    {"english", "collins list\naa a lava\nab a muscle\n", "AA AB", 1},
    {"english", "Collins\n\nAA\nAB\n", "AA AB", 1},
    {"english", "Animals\nBIRD\nCAT\nDOG\n", "BIRD CAT DOG", 1},
    {"english", "Animals\nPets\nbird\ncat\ndog\n", "BIRD CAT DOG", 2},
    {"english", "Values\t\nAA\ta lava\nCAT\ta pet\n", "AA CAT", 1},
    {"english", "Al\nBo\nDi\nEd\nJo\nMo\naa\nab\nad\nae\nag\nah\n",
     "AL BO DI ED JO MO AA AB AD AE AG AH", 0},
    {"english", "Word\nAA\nAB\n", "AA AB", 1},
    {"english", "word\ncat\n", "CAT", 1},
    {"english", "word\nwords\nzoo\n", "WORD WORDS ZOO", 0},
    {"english", "My club list\n\nword\nemu\ncat\nword\n", "EMU CAT WORD", 2},
    {"english", "word\nслово\ncat\n", "CAT", 2},
    {"english", "sep=,\nword\n\ncat\n", "CAT", 2},
    {"english", "word\naa\nab\nad\nae\nag\n", "AA AB AD AE AG", 1},
    {"english", "Cat\nDOG\nemu\n", "CAT DOG EMU", 0},
    {"english", "word,definition\ncat,a pet\nword,a name\n", "CAT WORD", 1},
    {"english", "\"Name\";\"Score\"\n\"cat\";5\n\"dog\";5\nTotal;10\n", "CAT DOG", 2},
    {"english", "Pets,\nvalues,\nword,definition\nword,a name\n", "WORD", 3},
    {"english", "definition,word\nan emu,emu\n\"pet, small\",cat\nan x\nan y,,z\n", "EMU CAT", 3},
    {"english", ",word\n0,cat\n1,ice cream\n2,dog\n", "CAT DOG", 2},
    {"english", "cat,a pet\nword,a name\n", "CAT WORD", 0},
    {"english", "cat,word,dog\n", "CAT WORD DOG", 0},
    {"english", "cat\nice cream\ndog\nNEW YORK\nPage 2\n", "CAT DOG", 3},
    {"english", "cat,a pet\nice cream,a food\n\"hot dog\",a food\n", "CAT", 2},
    {"english", "cat\nDOG a pet\nemu (a bird)\nfox\tan animal\n", "CAT DOG EMU FOX", 0},
    {"english", "cat a pet\ndog a pet\n", "CAT DOG", 0},
    {"english", "CAT a pet\n", "CAT", 0},
    {"english", "cat\n'tis\nco\u00ADoperate\n“dog”\n'emu#'\n", "CAT DOG EMU", 2},
    {"english", "cat,dog,bird", "CAT DOG BIRD", 0},
    {"english", "\"cat\"; \"dog\"; ice cream;\n\n", "CAT DOG", 1},
    {"english", "# pets\ncat dog bird\n", "CAT DOG BIRD", 1},
    {"english", "cat\ncafé\n", "CAT", 1},
    {"german", "Straße\nGRÜẞE\nCafé\nöl\n", "STRASSE GRÜSSE CAFE ÖL", 0},
    {"french", "café\ncœur\nÉTÉ\nça\ne\u0301te\u0301\nﬁn\næ\nød\n", "CAFE COEUR ETE CA ETE FIN AE",
     1},
    {"spanish", "cañón\nn\u0303u\npingüino\n", "CAÑON ÑU PINGUINO", 0},
    {"spanish", "Chile\nLlama\nCuba\n", "[CH]ILE [LL]AMA CUBA", 0},
    {"catalan", "això\nplaça\nco\u0140la\n", "AIXO PLAÇA CO[L·L]A", 0},
    {"norwegian", "ærlig\nkafé\n", "ÆRLIG KAFE", 0},
    {"polish", "żółw\n", "ŻÓŁW", 0},
    {"dutch", "\u0133s\nreëel\n", "IJS REEEL", 0},
};

START_TEST(only_what_is_plainly_a_word_is_taken) {
    g_autoptr(Catalog) catalog = catalog_new();
    const Alphabet *alphabet = catalog_tiles(catalog, lists[_i].tiles, NULL);
    g_autofree char *text = g_strdup(lists[_i].text);
    g_auto(WordList) words = {0};
    SkippedLines skipped;
    ck_assert(word_list_parse(text, alphabet, MAX_SIZE, &words, &skipped, NULL));
    g_autoptr(GString) read = g_string_new(NULL);
    for (const uint8_t *word = NULL; (word = word_list_next(&words, word));) {
        word_write(read, alphabet, word + 1, *word);
        g_string_append_c(read, ' ');
    }
    ck_assert_str_eq(g_strchomp(read->str), lists[_i].words);
    ck_assert_int_eq(skipped.count, lists[_i].skipped);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_what_is_plainly_a_word_is_taken, 0, G_N_ELEMENTS(lists));
}
