// Moves as people type them.
#include "base/memory.h"
#include "play/typed_move.h"
#include "support/support.h"

#define CAT "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 "

// The position, the square, the word, and the play meant or else why there is none.
static const char *const plays[][4] = {
    {EMPTY_BOARD " ??EJKOR/ 0/0 0", "8d", "joker", "8D.JOKER"},
    {EMPTY_BOARD " ??EJKOR/ 0/0 0", "h4", "JOKERS", "H4.JOKERs"},
    {EMPTY_BOARD " ??EJKOR/ 0/0 0", "8D", "JOKeR", "8D.JOKeR"},
    {EMPTY_BOARD " ??EJKOR/ 0/0 0", "8D", "JOKeRS", "8D.JOKeRs"},
    {EMPTY_BOARD " ??EJKOR/ 0/0 0", "8D", "Joker", "8D.JOKER"},
    {EMPTY_BOARD " AAPS?/ 0/0 0", "8D", "papas", "8D.PApAS"},
    {EMPTY_BOARD " AAPS?/ 0/0 0", "8B", "papas", "8B.pAPAS"},
    {EMPTY_BOARD " AAPS?/ 0/0 0", "8D", "pAPAS", "8D.pAPAS"},
    {CAT "SS?/ 0/0 0", "8F", "scats", "8F.SCATS"},
    {CAT "SS?/ 0/0 0", "8F", "s(cat)s", "8F.SCATS"},
    {CAT "SS?/ 0/0 0", "8F", "S...s", "8F.SCATs"},
    {CAT "SS?/ 0/0 0", "8F", "ScatS", "8F.SCATS"},
    {CAT "SS?/ 0/0 0", "H8", "As", "H8.As"},
    {CAT "SS?/ 0/0 0", "9H", "s", "H8.AS"},
    {CAT "SS/ 0/0 0", "8G", "CAT.S", "square 8J has no tile to play through"},
    {CAT "SS/ 0/0 0", "8G", "CAT(S)", "square 8J has no tile to play through"},
    {CAT "SS/ 0/0 0", "8G", "COTS", "square 8H already holds another letter"},
    {CAT "OS/ 0/0 0", "8J", "SO", "the word on the board would be CATSO"},
    {CAT "OS/ 0/0 0", "8G", "CAT", "the play places no tile"},
    {CAT "OS/ 0/0 0", "8N", "SO.", "the word runs off the board"},
    {CAT "OS/ 0/0 0", "8P", "SO", "square 8P is off the board"},
    {CAT "OS/ 0/0 0", "9G", "ZOOZ", "your rack has only 1 O, no Z"},
    {CAT "OS?/ 0/0 0", "9G", "ZOO", "your rack has only 1 O, no Z, and too few blanks"},
    {CAT "OS?/ 0/0 0", "9G", "S?", "write a blank as the letter that it stands for"},
    {CAT "OS?/ 0/0 0", "9G", "SÖ", "\"Ö\" is not a tile in english"},
    {CAT "OS?/ 0/0 0", "9G", "", "a word must follow the square, as in 8D WORD"},
};

START_TEST(a_play_is_read_as_it_was_meant) {
    View view = view_of(plays[_i][0]);
    g_autoptr(GError) error = NULL;
    Move play;
    if (typed_play_parse(&view, plays[_i][1], plays[_i][2], &play, &error))
        assert_move(&view, &play, plays[_i][3]);
    else
        ck_assert_str_eq(error->message, plays[_i][3]);
}
END_TEST

START_TEST(an_exchange_is_of_tiles_on_the_rack) {
    View view = view_of(EMPTY_BOARD " AEIQUV?/ 0/0 0");
    GError *error = NULL;
    Move exchange;
    ck_assert(typed_exchange_parse(&view, "vQ?", &exchange, NULL));
    assert_move(&view, &exchange, "ex.?QV");
    ck_assert(!typed_exchange_parse(&view, "vv", &exchange, &error));
    assert_error(g_steal_pointer(&error), ERROR_BAD_MOVE, "your rack has only 1 V");
    view.position.bag = 6;
    ck_assert(!typed_exchange_parse(&view, "v", &exchange, &error));
    assert_error(error, ERROR_BAD_MOVE, "needs 7 tiles in the bag, and it holds 6");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_play_is_read_as_it_was_meant, 0, COUNT_OF(plays));
    tcase_add_test(tests, an_exchange_is_of_tiles_on_the_rack);
}
