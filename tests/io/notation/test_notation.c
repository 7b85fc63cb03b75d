#include "formats/equipment.h"
#include "support/support.h"

#define CAT_BOARD "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"

static char *rewritten_turn(const View *view, const char *text) {
    Turn turn = turn_of(view, text);
    GString *out = g_string_new(NULL);
    turn_write(out, view->rules.alphabet, &view->position.board, &turn);
    return g_string_free(out, FALSE);
}

START_TEST(every_dialect_has_one_spelling) {
    static const char *const spellings[][2] = {
        {"8G.CATS", "8G.CATS"},
        {"8g....S", "8G.CATS"},
        {"8G.(CAT)S", "8G.CATS"},
        {"8G.catS", "8G.CATS"},
        {"J8.S", "8G.CATS"},
        {"h7.aA", "H7.aA"},
        {"exch.VA?", "ex.?AV"},
        {"ex.4", "ex.4"},
        {"phony.8G.CATZ", "phony.8G.CATZ"},
        {"8G.CATS.SA.5.0", "8G.CATS.AS.5.0"},
        {"8G...TS.S", "8G.CATS.S"},
        {"PASS", "pass"},
    };
    View view = view_of(CAT_BOARD " / 0/10 0");
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *written = rewritten_turn(&view, spellings[i][0]);
        ck_assert_str_eq(written, spellings[i][1]);
    }
}
END_TEST

START_TEST(a_bad_move_says_why) {
    static const char *const refusals[][2] = {
        {"8J.SO", "would be CATSO"},     {"8G.COTS", "8H already holds another letter"},
        {"8G.CAT", "places no tile"},    {"16A.AT", "off the board"},
        {"8O.AT", "runs off the board"}, {"9G.(AT)", "no tile to play through"},
        {"9G.A?", "lower case"},         {"9G.A1", "\"1\" is not a tile"},
        {"9A.ABCDEFGH", "more than 7"},  {"8G.CATS.E", "not in its rack"},
        {"ex.8", "from 1 to 7"},         {"ex.", "names no tiles"},
        {"CAT", "is written like"},      {"8G.CATS.S.5.2", "turn-lost"},
    };
    View view = view_of(CAT_BOARD " / 0/10 0");
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        GError *error = NULL;
        ck_assert(!turn_parse_legal(&view, refusals[i][0], &(Turn){0}, &error));
        assert_error(error, ERROR_BAD_MOVE, refusals[i][1]);
    }
}
END_TEST

START_TEST(a_bad_position_says_why) {
    static const char *const refusals[][2] = {
        {EMPTY_BOARD " AEINRSTU/ 0/0 0", "more than the 7 tiles"},
        {EMPTY_BOARD " ZZ/ 0/0 0", "2 of Z, but the set has only 1"},
        {EMPTY_BOARD " A/ 0/0", "four fields"},
        {EMPTY_BOARD "/15 A/ 0/0 0", "15 rows, not 16"},
        {"A" EMPTY_BOARD " A/ 0/0 0", "row 1: it has more"},
        {"99999999999999999999" EMPTY_BOARD " A/ 0/0 0", "row 1: it has more"},
        {EMPTY_BOARD " A 0/0 0", "racks"},
        {EMPTY_BOARD " A/ 0/x 0", "a score"},
        {EMPTY_BOARD " A/ 0/0 0 mcnz 0;", "opcode mcnz"},
        {CAT_BOARD " A/ 0/0 0 lm 8G.DOG;", "is not on the board"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        GError *error = NULL;
        View view;
        ck_assert(!cgp_read_view(refusals[i][0], &standard_setup()->rules, &view, &error));
        assert_error(error, ERROR_BAD_POSITION, refusals[i][1]);
    }
}
END_TEST

START_TEST(positions_are_written_as_they_were_read) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    g_ptr_array_add(rows,
                    g_strsplit(CAT_BOARD " ?AB/ -5/10 2 bb 35; cr 5pt; etl 1; mcnz 4;", "\t", 0));
    for (guint i = 0; i < rows->len; i++) {
        const char *cgp = *(char **)rows->pdata[i];
        View view = view_of(cgp);
        g_autoptr(GString) written = g_string_new(NULL);
        cgp_write(written, &view);
        ck_assert_str_eq(written->str, cgp);
    }
}
END_TEST

START_TEST(the_last_move_leaves_out_the_tiles_played_through) {
    View view = view_of("15/15/15/15/15/15/7R7/6CAT6/7T7/15/15/15/15/15/15 / 0/0 0 lm H7.RAT;");
    ck_assert(view.has_last_turn);
    ck_assert_int_eq(view.last_turn.move.count, 2);
    ck_assert_int_eq(view.last_turn.move.score, 3);
    view = view_of(CAT_BOARD " / 0/0 0 lm 8G.(C).T;");
    ck_assert_int_eq(view.last_turn.move.count, 1);
    view = view_of(CAT_BOARD " / 0/0 0 lm 8G.CAT.ACT.5.0; cr 5pt;");
    ck_assert(view.last_turn.move.count == 3 && !view_may_challenge(&view));
    view = view_of(
        "15/15/15/15/15/15/15/3JOKERSZX4/15/15/15/15/15/15/15 / 0/0 0 lm 8D.JOKERSZX; cr 5pt;");
    ck_assert(view_may_challenge(&view));
    view = view_of(EMPTY_BOARD " A/ 0/0 1 -lm -2 -oru");
    ck_assert(view.last_turn.tiles_hidden);
}
END_TEST

START_TEST(several_characters_are_one_tile_only_where_they_could_not_be_two) {
    char text[] =
        "?,?,2,0,0\nA,a,9,1,1\nC,c,3,3,0\nH,h,3,4,0\nN,n,3,1,0\nCH,ch,1,5,0\nNY,ny,1,10,0\n";
    Alphabet alphabet;
    ck_assert(alphabet_parse(text, &alphabet, NULL, NULL));
    Rack rack;
    ck_assert(rack_parse(&alphabet, "CH[CH]ANY", &rack, NULL));
    g_autoptr(GString) written = g_string_new(NULL);
    rack_write(written, &alphabet, &rack);
    ck_assert_str_eq(written->str, "ACH[CH][NY]");
}
END_TEST

START_TEST(bad_equipment_says_where) {
    static const char *const tiles[][2] = {
        {"A,a,9,1,1\n", "line 1: the first tile"},
        {"?,?,2,0,0\nA,9,1\n", "line 2: a row is"},
        {"?,?,2,0,0\nA,a,9,1\n", "line 2: the count"},
        {"?,?,2,0,0\nA,a,9,1,1\nA,b,9,1,1\n", "used twice"},
        {"?,?,2,0,0\nA,a,300,1,1\nB,b,300,1,1\n", "and has 602"},
    };
    static const char *const boards[][2] = {
        {"0, 1\n  \n \n", "it has 2 rows of up to 2"},
        {"0, 0\n# \n  \n", "is blocked"},
        {"0, 0\n x\n  \n", "column 2"},
        {"2, 0\n  \n  \n", "the start row"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
        GError *error = NULL;
        g_autofree char *text = g_strdup(tiles[i][0]);
        ck_assert(!alphabet_parse(text, &(Alphabet){0}, NULL, &error));
        assert_error(error, ERROR_BAD_INPUT, tiles[i][1]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        GError *error = NULL;
        g_autofree char *board = g_strdup(boards[i][0]);
        ck_assert(!layout_parse(board, &(Layout){0}, &error));
        assert_error(error, ERROR_BAD_INPUT, boards[i][1]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_dialect_has_one_spelling);
    tcase_add_test(tests, a_bad_move_says_why);
    tcase_add_test(tests, a_bad_position_says_why);
    tcase_add_test(tests, positions_are_written_as_they_were_read);
    tcase_add_test(tests, the_last_move_leaves_out_the_tiles_played_through);
    tcase_add_test(tests, several_characters_are_one_tile_only_where_they_could_not_be_two);
    tcase_add_test(tests, bad_equipment_says_where);
}
