#include "protocol/reply.h"
#include "support/support.h"

static const struct {
    const char *line;
    ReplyKind kind;
    const char *text;
} replies[] = {
    {"bestmove 8D.WORD", REPLY_BEST_MOVE, "8D.WORD"},
    {" bestmove\t8D   WoRD +24\r", REPLY_BEST_MOVE, "8D.WoRD"},
    {"bestmove ex.ABC ponder 8D.WORD", REPLY_BEST_MOVE, "ex.ABC"},
    {"bestmove pass score 0", REPLY_BEST_MOVE, "pass"},
    {"bestmove 8D.\xFF\x1B[2J", REPLY_BEST_MOVE, "8D.?"},
    {"bestmove", REPLY_BEST_MOVE, ""},
    {"bestmoves 8D.WORD", REPLY_OTHER, ""},
    {"info string bestmove pass", REPLY_OTHER, ""},
    {"option name Move Overhead type spin default 1", REPLY_OPTION, "Move Overhead"},
    {"ucgiok\r", REPLY_UCGI_OK, ""},
    {"siuok", REPLY_SIU_OK, ""},
    {"readyok", REPLY_READY, ""},
    {"info string error bad-move no such square", REPLY_ERROR, "bad-move no such square"},
    {"Error: what?", REPLY_ERROR, "what?"},
    {"", REPLY_OTHER, ""},
};

START_TEST(replies_are_recognised) {
    g_autofree char *line = g_strdup(replies[_i].line);
    Reply reply = reply_parse(line);
    ck_assert_int_eq(reply.kind, replies[_i].kind);
    ck_assert_str_eq(reply.text, replies[_i].text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, replies_are_recognised, 0, G_N_ELEMENTS(replies));
}
