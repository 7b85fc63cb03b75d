// The referee's requests, as a page makes them.
#include "base/memory.h"
#include "client.h"

#define CAT_BOARD "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"

static json_t *start_from(Client *client, const char *gcg) {
    return client_request_json(
        client, json_pack("{ss s[ns] ss}", "request", "new", "players", "greedy", "gcg", gcg));
}

static json_t *think(Client *client, json_t *sheet) {
    return client_request(client, "{'request':'think','game':'%s'}", text_at(sheet, "id"));
}

static json_t *move(Client *client, json_t *sheet, const char *text) {
    return client_request(client, "{'request':'move','game':'%s','move':'%s'}",
                          text_at(sheet, "id"), text);
}

static json_t *open_bytes(Client *client, const char *bytes) {
    g_autofree char *file = g_base64_encode((const guchar *)bytes, strlen(bytes));
    return client_request(client, "{'request':'open','file':'%s'}", file);
}

static char *dump(const json_t *value) {
    GString *text = g_string_new(NULL);
    json_write(text, value, false);
    return g_string_free(text, FALSE);
}

// Two games that differ only in what the engine holds must look the same to the person.
START_TEST(a_sheet_does_not_depend_on_the_other_rack) {
    static const char *const secrets[][4] = {
        {"IIIUUVV", "IIUU", "IVVWWSQ", "BBFFHHJ"},
        {"EEEOOXZ", "EEOO", "EXZKMPS", "YYRRRDD"},
    };
    g_autoptr(Client) client = client_open();
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < 2; i++) {
        g_autofree char *gcg =
            g_strdup_printf(">me: ACGLNNT 8G CAT +10 10\n>it: %s -%s +0 0\n"
                            ">me: AAGLNNT - +0 10\n>it: %s 8G ...S +6 6\n"
                            ">me: AAGLNNT - +0 10\n#rack1 AAGLNNT\n#rack2 %s\n",
                            secrets[i][0], secrets[i][1], secrets[i][2], secrets[i][3]);
        g_autoptr(json_t) sheet = start_from(client, gcg);
        ck_assert_str_eq(text_at(sheet, "turns.1.move"), "ex.4");
        assert_holds(text_at(sheet, "gcg"), ">greedy: -4 +0 0\n");
        ck_assert_int_eq(int_at(sheet, "position.mover"), 1);
        json_object_del(sheet, "id");
        g_ptr_array_add(seen, dump(sheet));
    }
    ck_assert_str_eq(seen->pdata[0], seen->pdata[1]);
}
END_TEST

START_TEST(the_engines_thinking_never_reaches_the_person) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) dealt = client_request(client, "{'request':'new','players':['maven',null]}");
    g_autofree char *refusal = client_refusal(
        client, "{'request':'move','game':'%s','move':'ex.E'}", text_at(dealt, "id"));
    ck_assert_str_eq(refusal, "it is not your turn");

    // The page asks to be shown the position both during the question and after it.
    g_autofree char *request =
        g_strdup_printf("{\"request\":\"think\",\"game\":\"%s\"}", text_at(dealt, "id"));
    client_send(client, request);
    g_autofree char *answer = client_ask(client, "show");
    g_auto(GStrv) messages = g_strsplit(answer, "\n\n", -1);
    g_autoptr(json_t) reply = json_loads(messages[0], 0, NULL);
    ck_assert_str_eq(messages[1], "info string error no-position no position is set\n");
    ck_assert_uint_eq(json_array_size(json_at(reply, "result.position.racks.0")), 0);
    ck_assert_ptr_null(json_object_get(json_at(reply, "result.turns.0"), "thinking"));
}
END_TEST

START_TEST(a_question_ends_the_pages_search_and_keeps_its_answer) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) dealt = client_request(client, "{'request':'new','players':['greedy',null]}");
    g_autofree char *request =
        g_strdup_printf("{\"request\":\"think\",\"game\":\"%s\"}", text_at(dealt, "id"));
    client_send(client, "position startpos rack.EJKOR");
    client_send(client, "go gen top 1 infinite");
    g_autofree char *answer = client_ask(client, request);
    assert_holds(answer, "bestmove 8D.JOKER\n{\"id\":null,\"result\":");
}
END_TEST

START_TEST(two_engines_play_to_the_end_and_the_record_reads_back) {
    g_autoptr(Client) client = client_open();
    json_t *sheet = client_request(client, "{'request':'new','players':['greedy','plodder']}");
    while (json_is_null(json_at(sheet, "result"))) {
        g_autoptr(json_t) before = sheet;
        sheet = think(client, before);
    }
    g_autoptr(json_t) last = sheet;
    g_autofree char *turns = dump(json_at(last, "turns"));
    assert_holds(turns, "\"notes\":[\"opponent ");
    g_autoptr(json_t) opened = open_bytes(client, text_at(last, "gcg"));
    ck_assert(json_equal(json_at(opened, "totals"), json_at(last, "result.scores")));
    ck_assert_uint_eq(json_array_size(json_at(opened, "warnings")), 0);
    ck_assert_uint_eq(json_array_size(json_at(opened, "frames")),
                      json_array_size(json_at(last, "turns")) + 1);
}
END_TEST

START_TEST(a_game_outlives_its_tab_and_can_be_taken_back) {
    Client *first = client_open();
    g_autoptr(json_t) dealt = start_from(first, "#player1 a A\n#player2 b B\n#rack1 EJKORVV\n");
    g_autoptr(json_t) played = move(first, dealt, "8D.JOKER");
    g_autoptr(json_t) answered = think(first, dealt);
    client_free(first);
    ck_assert_int_eq(int_at(played, "position.scores.0"), 48);

    g_autoptr(Client) client = client_open();
    const char *id = text_at(dealt, "id");
    g_autofree char *refusal =
        client_refusal(client, "{'request':'move','game':'%s','move':'1A.VV'}", id);
    assert_holds(refusal, "touches no tile");
    g_autoptr(json_t) found = client_request(client, "{'request':'game','game':'%s'}", id);
    ck_assert(json_equal(found, answered));
    g_autoptr(json_t) undone = client_request(client, "{'request':'undo','game':'%s'}", id);
    json_object_del(undone, "stored");
    json_object_del(dealt, "stored");
    ck_assert(json_equal(undone, dealt));
}
END_TEST

#define TRY "{'request':'try','cgp':'" CAT_BOARD " ?AEOSTX/ 0/10 0','mover':1,'placed':[%s]}"
#define TILE(row, column, tile) "{'row':" #row ",'column':" #column ",'tile':'" #tile "'}"

START_TEST(tiles_put_down_are_scored_or_refused) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) hook = client_request(client, TRY, TILE(8, 9, O) "," TILE(7, 9, s));
    ck_assert_str_eq(text_at(hook, "move"), "J8.sO");
    ck_assert_int_eq(int_at(hook, "score"), 6);
    g_autoptr(json_t) phony = client_request(client, TRY, TILE(7, 9, X));
    ck_assert_str_eq(text_at(phony, "phonies.0"), "CATX");

    static const char *const cases[][2] = {
        {TILE(7, 9, S) "," TILE(8, 8, O), "one row or one column"},
        {TILE(7, 9, S) "," TILE(7, 11, O), "no gap"},
        {TILE(7, 9, S) "," TILE(7, 9, O), "only one tile"},
        {TILE(7, 7, S), "only one tile"},
        {TILE(7, 15, S), "from 0 to 14"},
        {TILE(7, 9, Z), "does not hold"},
        {TILE(7, 9, ?), "must stand for a letter"},
        {"{'row':7,'column':9,'tile':''}", ""},
        {"", "1 to 7 tiles"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *refusal = client_refusal(client, TRY, cases[i][0]);
        assert_holds(refusal, cases[i][1]);
    }
}
END_TEST

START_TEST(a_line_keeps_each_player_in_their_seat) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) frames =
        client_request(client, "{'request':'line','cgp':'" CAT_BOARD " S/ 0/10 0','mover':1,"
                               "'moves':['8G.CATS','pass']}");
    ck_assert_int_eq(int_at(frames, "1.turn.seat"), 1);
    ck_assert_int_eq(int_at(frames, "1.position.scores.0"), 10);
    ck_assert_int_eq(int_at(frames, "1.position.scores.1"), 6);
    assert_holds(text_at(frames, "2.position.cgp"), "6CATS5/15/15/15/15/15/15/15 / 6/10 1");
}
END_TEST

START_TEST(turns_are_written_as_a_record) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) gcg = client_request(
        client, "{'request':'record','cgp':'" CAT_BOARD " EJKOR/ 10/0 1','mover':0,"
                "'names':['Ann\\n>x: B','Bo'],'turns':[{'seat':0,'move':'8G.CAT','rack':'Z'},"
                "{'seat':1,'move':'ex.3','rack':''},"
                "{'seat':0,'move':'8G.CATS.S.0.1','rack':''}]}");
    assert_holds(json_string_value(gcg),
                 ">Ann_>x__B: ACTZ 8G CAT +10 10\n>Bo: -3 +0 0\n"
                 ">Ann_>x__B: S 8G ...S +6 16\n>Bo: - +0 0\n#note #unsuccessful-challenge\n"
                 "#rack1 EJKOR\n");
}
END_TEST

START_TEST(a_damaged_latin_1_record_opens_as_far_as_it_goes) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) opened =
        open_bytes(client, "#player1 a Nu\xF1o\r\n#player2 b B\r\n#lexicon CSW21\r\n"
                           ">b: ACT 8G CAT +10 10\r\n#note <b>\r\n>a: ANS @-64 drop +44\r\n");
    ck_assert_str_eq(text_at(opened, "names.1"), "Nuño");
    ck_assert_str_eq(text_at(opened, "frames.1.turn.note"), "<b>");
    assert_holds(text_at(opened, "warnings.0"), "breaks off at line 6");
    assert_holds(text_at(opened, "warnings.1"), "CSW21, but open-english is in use");
}
END_TEST

START_TEST(a_heat_map_of_a_known_rack_is_its_best_reply) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) heat =
        client_request(client, "{'request':'heat','cgp':'" EMPTY_BOARD " AT/EJKORVV 0/0 0',"
                               "'mover':0,'move':'pass'}");
    ck_assert_int_eq(int_at(heat, "racks"), 1);
    ck_assert_double_eq(json_real_value(json_at(heat, "score")), 48);
    ck_assert_uint_eq(json_array_size(json_at(heat, "squares")), strlen("JOKER"));
    ck_assert_int_eq(int_at(heat, "squares.0.column"), 3);
}
END_TEST

START_TEST(bad_requests_are_refused_and_the_tab_goes_on) {
    static const char *const cases[][2] = {
        {"{", "no request"},
        {"{'request':7}", "no request"},
        {"{'request':'new'}", "built-in"},
        {"{'request':'new','players':[null,null]}", "built in"},
        {"{'request':'new','players':[null,'cmd:true']}", "built-in"},
        {"{'request':'new','players':[null,'maven:DataPath=/tmp']}", "built-in"},
        {"{'request':'new','players':[null,'maven'],'gcg':'>a: ACT 1A CAT +5 5'}", "line 1"},
        {"{'request':'think','game':'none'}", "no longer has"},
        {"{'request':'undo'}", "must be text"},
        {"{'request':'line','cgp':'15','mover':0}", "four fields"},
        {"{'request':'line','cgp':'" EMPTY_BOARD " / 0/0 0','mover':0,'moves':[1]}", "is written"},
        {"{'request':'new','players':[null,'maven'],'lexicon':'./words.txt'}", "installed"},
        {"{'request':'new','players':[null,'maven'],'challenge':'x'}", "challenge rule"},
        {"{'request':'new','players':[null,'maven'],'clock':{'ms':-1}}", "from 1 to"},
        {"{'request':'use','lexicon':'a\\nquit'}", "installed"},
        {"{'request':'use','like':'../board/a'}", "no longer has"},
        {"{'request':'delete','game':'../board/a'}", "no longer has"},
        {"{'request':'grade','game':''}", "no longer has"},
        {"{'request':'games','skip':-1}", "from 0 to"},
        {"{'request':'heat','cgp':'" EMPTY_BOARD " A/ 0/0 0','mover':0,'move':'1A.AT'}", "start"},
        {"{'request':'open','file':''}", "nothing in it"},
        {"{'request':'open','file':'AAEC'}", "text"},
    };
    g_autoptr(Client) client = client_open();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *refusal = client_refusal(client, "%s", cases[i][0]);
        assert_holds(refusal, cases[i][1]);
    }
    g_autoptr(json_t) setup = client_request(client, "{'request':'setup'}");
    ck_assert_str_eq(text_at(setup, "squares.0.0"), "3W");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, server_start, server_stop);
    tcase_add_test(tests, a_sheet_does_not_depend_on_the_other_rack);
    tcase_add_test(tests, the_engines_thinking_never_reaches_the_person);
    tcase_add_test(tests, a_question_ends_the_pages_search_and_keeps_its_answer);
    tcase_add_test(tests, two_engines_play_to_the_end_and_the_record_reads_back);
    tcase_add_test(tests, a_game_outlives_its_tab_and_can_be_taken_back);
    tcase_add_test(tests, tiles_put_down_are_scored_or_refused);
    tcase_add_test(tests, a_line_keeps_each_player_in_their_seat);
    tcase_add_test(tests, turns_are_written_as_a_record);
    tcase_add_test(tests, a_damaged_latin_1_record_opens_as_far_as_it_goes);
    tcase_add_test(tests, a_heat_map_of_a_known_rack_is_its_best_reply);
    tcase_add_test(tests, bad_requests_are_refused_and_the_tab_goes_on);
}
