// Files of tiles, boards and leave values, as people and spreadsheets save them.
#include "formats/equipment.h"
#include "formats/leave_table.h"
#include "support/support.h"
#include "util/file.h"

static bool parse_tiles(const char *contents, Alphabet *alphabet, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(contents, strlen(contents));
    g_autofree char *text = text_decode(bytes, (TextReading){0}, NULL);
    return alphabet_parse(text, alphabet, NULL, error);
}

static const char *const same_tiles[] = {
    "?,?,2,0,0\nA,a,12,1,1\nCH,ch,1,5,0\nÑ,ñ,3,8,0\n",
    "?,2,0,0\nA,12.0,1,1\n[CH],1,5,0\nÑ,3,8,10",
    "?,?,2,0,0,？,？\nA,a,12,1,1,Ａ,ａ\nCH,ch,1,5,0,CH,ch\nÑ,ñ,3,8,0,Ñ,ñ\n",
    "?,?,2,0,0\r\nA,a,12,1,1\r\nCH,ch,1,5,0\r\n\xD1,\xF1,3,8,0\r\n",
    "\xEF\xBB\xBF?;?;2;0;0;;\ra;a;12;1;1;;\r;;;;;;\rch;ch;1;5;0;;\rñ;ñ;3;8;0;;",
    "?\t?\t2\t0\t0\nA\tA\t12\t1\t1\nCH\tCH\t1\t5\t0\nÑ\tÑ\t3\t8\t0\n",
    "My tiles\n\ntile,count,points,vowel\n?,2,0,0\nA,12,1,1\n# rare\nCH,1,5,0\nÑ,3,8,0\n",
    " \"?\" , 2 , 0 , 0\nA,\t12,\t1,\t1\nCH,1,5,0\nN\u0303,3,8,0\n",
    "?,2,0,0\nA,12,1,1\nCH,1,5,0\nÑ,3,8,0\nTotal,18,,\n",
    "Letter,Value,Count,Vowel\n?,0,2,0\nA,1,12,1\nCH,5,1,0\nÑ,8,3,0\n",
    "vowel;points;tile count;tile\n0;0;2;?\n1;1;12;A\n0;5;1;CH\n0;8;3;Ñ\n",
    "tile,count,points,vowel,remark\n?,2,0,0,wild\nA,12,1,1,\nCH,1,5,0\nÑ,3,8,0,rare\n",
    "letter,as a blank,score,quantity,is_vowel\n?,?,0,2,0\nA,a,1,12,1\nCH,ch,5,1,0\nÑ,ñ,8,3,0\n",
    "tile,,count,points,vowel\n?,?,2,0,0\nA,a,12,1,1\nCH,ch,1,5,0\nÑ,ñ,3,8,0\n",
    "tile,count,points\n?,2,0,0\nA,12,1,1\nCH,1,5,0\nÑ,3,8,0\n",
    "number,tile,count,points,vowel\n1,?,2,0,0\n2,A,12,1,1\n3,CH,1,5,0\n4,Ñ,3,8,0\n",
    "tile,remark,count,points,vowel\n?,wild,2,0,0\nA,common,12,1,1\nCH,,1,5,0\nÑ,rare,3,8,0\n",
    "name,tile,count,points,vowel\nblank,?,2,0,0\nay,A,12,1,1\nche,CH,1,5,0\neñe,Ñ,3,8,0\n",
    "tile,remark,points,count,vowel,order\n?,x,0,2,0,1\nA,,1,12,1,2\nCH,,5,1,0,3\nÑ,x,8,3,0,4\n",
    "Point values, and counts\n?,2,0,0\nA,12,1,1\nCH,1,5,0\nÑ,3,8,0\n",
    "tile,count,points,vowel\n?,?,2,0,0\nA,a,12,1,1\nCH,ch,1,5,0\nÑ,ñ,3,8,0\n",
    ("upper,lower,count,score,is_vowel,wide letter,wide blank\n"
     "?,?,2,0,0,？,？\nA,a,12,1,1,Ａ,ａ\nCH,ch,1,5,0,CH,ch\nÑ,ñ,3,8,0,Ñ,ñ\n"),
    "```csv\n?,2,0,0\nA,12,1,1\nCH,1,5,0\nÑ,3,8,0\n```\n",
    "# Quackle's\nA\ta\t1\t12\t1\n|CH| |ch| 5 1 0\nÑ\tñ\t8\t3\t0\nblank\t0\t2\n",
};

START_TEST(tiles_are_the_same_however_they_were_saved) {
    Alphabet expected = {0};
    alphabet_add(&expected, "?", "?", 2, 0, false);
    alphabet_add(&expected, "A", "a", 12, 1, true);
    alphabet_add(&expected, "CH", "ch", 1, 5, false);
    alphabet_add(&expected, "Ñ", "ñ", 3, 8, false);
    Alphabet read;
    g_autoptr(GError) error = NULL;
    ck_assert_msg(parse_tiles(same_tiles[_i], &read, &error), "%s", error->message);
    ck_assert_uint_eq(alphabet_hash(&read), alphabet_hash(&expected));
    ck_assert_uint_eq(read.vowels, expected.vowels);
}
END_TEST

static const char *const bad_tiles[][2] = {
    {"A,a,20,1,1\n?,?,2,0,0\n", "line 1: the first tile must be the blank"},
    {"?,?,2,0,0\nA,a,20,1,1\nA,a,1,1,1\n", "line 3: the label A is used twice"},
    {"?,?,2,0,0\nA,a,many,1,1\n", "line 2: the count must be"},
    {"?,?,2,0,0\nA,a,20,1,1\nB,b\n", "line 3: a row is"},
    {"?,?,2,0,0\nA,a,,1,1\n", "line 2: column 3 is empty: the count must be"},
    {",?,?,2,0,0\n,A,a,20,1,\n", "line 2: column 6 is empty"},
    {"?,2,0,0\n中,20,1,0\n", "line 2: 中 needs another spelling as a blank"},
    {"?,2,0,0\n1,20,1,0\n", "line 2: a label is"},
    {"?,2,0,0\nA,400,1,1\n", "15 to 400 tiles, and has 402"},
    {"blank 0 2\nA a 1 20\n", "line 2: a row is"},
    {"tile,points,count\n?,0,2\n", "line 2: the heading must name"},
    {"tile,points,count,vowel\n?,?,0,2,0\n", "line 2: the heading must name"},
    {"tile,points,count,vowel\n?,0,2,0\nA,a,1,20,1\n", "line 3: the row has 5 fields"},
    {"tile,points,count,vowel\n?,0,2,0\nA,,20,1\n", "line 3: column 2 is empty: the points"},
    {"tile,points,count,vowel\n?,0,2,0\n,1,20,1\n", "line 3: column 1 is empty: a label"},
    {"", "needs a letter"},
};

START_TEST(bad_tiles_are_refused_by_line) {
    Alphabet read;
    GError *error = NULL;
    ck_assert(!parse_tiles(bad_tiles[_i][0], &read, &error));
    assert_error(error, ERROR_BAD_INPUT, bad_tiles[_i][1]);
}
END_TEST

// The leaves as they are written back, less those worth nothing.
static char *reread_leaves(const char *contents, GError **error) {
    Alphabet alphabet;
    ck_assert(parse_tiles(same_tiles[0], &alphabet, NULL));
    g_autofree char *text = g_strdup(contents);
    g_autoptr(GBytes) values = leave_csv_parse(text, &alphabet, NULL, error);
    if (!values)
        return NULL;
    Leaves leaves = {.values = g_bytes_get_data(values, NULL)};
    multiset_index_init(&leaves.index, alphabet.kinds);
    g_autoptr(GString) written = g_string_new(NULL);
    leave_csv_write(written, &alphabet, &leaves);
    g_autoptr(GRegex) zero = g_regex_new("^.*,0\\.0+\n", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(zero, written->str, -1, 0, "", 0, NULL);
}

static const char *const same_leaves[] = {
    "Ñ,-7.250000\n?A[CH],31.500000\n",
    "[ch]a?,+31.5\n\nñ,-725e-2",
    "leave;value\n\"A?[CH]\" ; 31,5;\nÑ;\u22127,25;\n",
    "value,leave\n-7.25,Ñ\n31.5,?A[CH]\n",
    ",leave,value,note\n0,Ñ,-7.25,poor\n1,?A[CH],31.5\n",
    "n\u0303,-7.25\n?A[CH],31.5\n",
    "Ñ,,-7.25\n?A[CH],,31.5\n",
    "Ñ\t-7.25\n?A[CH]\t31.5\n",
    "Ñ,\"-7,25\"\n?A[CH],\"31,5\"\n",
};

START_TEST(leaves_are_the_same_however_they_were_saved) {
    g_autoptr(GError) error = NULL;
    g_autofree char *read = reread_leaves(same_leaves[_i], &error);
    ck_assert_msg(read, "%s", error->message);
    ck_assert_str_eq(read, same_leaves[0]);
}
END_TEST

static const char *const bad_leaves[][2] = {
    {"?A,1\nA?,2\n", "line 2: the leave A? is listed twice"},
    {"A,1\nAK,2\n", "line 2: \"K\" is not a tile"},
    {"A,1\nAA,1,5\n", "line 2: a row is"},
    {"A,1\nAA,nan\n", "line 2: the points must be"},
    {"A,1\nAA,\n", "line 2: column 2 is empty: a row is"},
    {"A;1\n;2\n", "line 2: column 1 is empty: a row is"},
    {"A,nan\nAA,1\n", "line 1: the points must be"},
    {"?,n/a\nAA,1\n", "line 1: the points must be"},
    {"A,300\n", "line 1: the points must be from -255 to 255"},
    {"AAAAAAA,1\n", "line 1: a leave has at most 6 tiles"},
    {"leave,value\n", "no row"},
};

START_TEST(bad_leaves_are_refused_by_line) {
    GError *error = NULL;
    ck_assert_ptr_null(reread_leaves(bad_leaves[_i][0], &error));
    assert_error(error, ERROR_BAD_INPUT, bad_leaves[_i][1]);
}
END_TEST

static const struct {
    const char *text;
    bool has_total;
} totals[] = {
    {"Q,-11\nTotal,-11\n", false},
    {"Q,-11\nTOTAL,-11\n,\n", false},
    {"Q,-11\nTotal,-11\nAverage,-11\n", false},
    {"TOTAL,-11\nQ,-11\n", true},
};

START_TEST(a_row_of_totals_is_no_leave) {
    const Alphabet *english = standard_setup()->rules.alphabet;
    g_autofree char *text = g_strdup(totals[_i].text);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) values = leave_csv_parse(text, english, warnings, NULL);
    Leaves leaves = {.values = g_bytes_get_data(values, NULL)};
    multiset_index_init(&leaves.index, english->kinds);
    Rack total = rack_of("ALOTT");
    ck_assert_int_eq(leave_value(&leaves, &total) != 0, totals[_i].has_total);
    ck_assert_int_eq(warnings->len == 0, totals[_i].has_total);
}
END_TEST

START_TEST(a_caseless_letter_of_quackles_has_a_blank) {
    Alphabet read;
    ck_assert(parse_tiles("blank 0 2\n|ᄀ|\t[ᄀ]\t1\t20\t0\n", &read, NULL));
    ck_assert_str_eq(read.labels[1], "ᄀ");
    ck_assert_str_eq(read.labels[1 | AS_BLANK], "ᄀ\u0332");
}
END_TEST

// Each with the board that it is, or NULL if its size is not plain.
static const char *const boards[][2] = {
    {"1, 1\n=\n -\n  =\n", "1, 1\n=  \n - \n  =\n"},
    {"1, 1\n\n -\n\n", "1, 1\n   \n - \n   \n"},
    {"1, 1\n=    \n -   \n  =  \n\n\n", "1, 1\n=  \n - \n  =\n"},
    {"0, 1\n=\n -\n  =", "0, 1\n=  \n - \n  =\n"},
    {"2, 2\n\n\n  -\n", NULL},
    {"0, 1\n=\n -\n\n", NULL},
    {"1, 1\n= =\n - \n\n", NULL},
    {"1, 1\n= =\n -\n -\n= =\n", NULL},
};

START_TEST(a_trimmed_board_is_read_where_its_size_is_plain) {
    g_autofree char *saved = g_strdup(boards[_i][0]);
    g_autofree char *whole = g_strdup(boards[_i][1]);
    Layout read;
    Layout expected;
    ck_assert_int_eq(layout_parse(saved, &read, NULL), whole != NULL);
    ck_assert(!whole || (layout_parse(whole, &expected, NULL) &&
                         layout_hash(&read) == layout_hash(&expected)));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tiles_are_the_same_however_they_were_saved, 0,
                        G_N_ELEMENTS(same_tiles));
    tcase_add_loop_test(tests, bad_tiles_are_refused_by_line, 0, G_N_ELEMENTS(bad_tiles));
    tcase_add_loop_test(tests, leaves_are_the_same_however_they_were_saved, 0,
                        G_N_ELEMENTS(same_leaves));
    tcase_add_loop_test(tests, bad_leaves_are_refused_by_line, 0, G_N_ELEMENTS(bad_leaves));
    tcase_add_loop_test(tests, a_row_of_totals_is_no_leave, 0, G_N_ELEMENTS(totals));
    tcase_add_test(tests, a_caseless_letter_of_quackles_has_a_blank);
    tcase_add_loop_test(tests, a_trimmed_board_is_read_where_its_size_is_plain, 0,
                        G_N_ELEMENTS(boards));
}
