// The stored games: that they last, and what happens when the folder lets them down.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for prlimit()
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/random.h"
#include "client.h"
#include "serve/study.h"
#include "support/scratch.h"

#define SAMPLES SOURCE_ROOT "/tests/released/board"
#define SAMPLE_GAME "f4fcbcea-2dfc-437f-aeb4-8fd27f9c030f"
#define SAMPLE_STUDY "c4f13384c00604a067e9b04a1fe7b297"
#define FOLDER "jackdaw/board/"

static void restart_server(void) {
    server_stop();
    server_start();
}

static char *start_game(Client *client) {
    g_autoptr(json_t) sheet =
        client_request(client, "{'request':'new','players':[null,'plodder']}");
    return g_strdup(text_at(sheet, "id"));
}

static json_t *ask(Client *client, const char *request, const char *id) {
    return client_request(client, "{'request':'%s','game':'%s'}", request, id);
}

static json_t *pass(Client *client, const char *id) {
    return client_request(client, "{'request':'move','game':'%s','move':'pass'}", id);
}

static int count_games(Client *client) {
    g_autoptr(json_t) list = client_request(client, "{'request':'games','skip':0}");
    return int_at(list, "count");
}

static json_t *import(Client *client, const char *text) {
    g_autofree char *file = g_base64_encode((const guchar *)text, strlen(text));
    return client_request(client, "{'request':'import','file':'%s'}", file);
}

static void copy_sample(const char *id) {
    g_autofree char *name = g_strconcat(id, ".jsonl", NULL);
    g_autofree char *text = read_text(SAMPLES, name);
    g_autofree char *folder = scratch_path(FOLDER);
    g_mkdir_with_parents(folder, 0777);
    write_text(folder, name, text);
}

START_TEST(the_released_samples_open) {
    scratch_copy_released();
    copy_sample(SAMPLE_GAME);
    copy_sample(SAMPLE_STUDY);
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) sheet = ask(client, "game", SAMPLE_GAME);
    assert_holds(text_at(sheet, "gcg"), ">greedy:  (challenge) +5 37\n>You: AAAAA[CH]T - +0 0\n");
    assert_holds(text_at(sheet, "gcg"), " +70 159\n#rack2 AAA[CH]TTT\n");
    ck_assert_int_eq(int_at(sheet, "clocks.1"), 594000);
    ck_assert_str_eq(text_at(sheet, "stored.earlier.0.before"), "Take back");

    g_autoptr(json_t) study =
        client_request(client, "{'request':'study','game':'" SAMPLE_STUDY "','line':1}");
    ck_assert_str_eq(text_at(study, "names.0"), "Zoë");
    ck_assert_str_eq(text_at(study, "frames.1.turn.review.grade.best.move"), "8E.TATT");
    ck_assert_ptr_null(json_object_get(json_at(study, "frames.2.turn"), "review"));
    ck_assert_str_eq(text_at(study, "frames.2.turn.note"), "Better");
}
END_TEST

START_TEST(a_game_whose_word_list_has_gone_is_kept) {
    copy_sample(SAMPLE_GAME);
    g_autoptr(Client) client = client_open();
    g_autofree char *refusal =
        client_refusal(client, "{'request':'game','game':'" SAMPLE_GAME "'}");
    assert_holds(refusal, "this game is kept, but needs data that is missing");
    ck_assert_int_eq(count_games(client), 1);
}
END_TEST

START_TEST(a_damaged_file_is_named_and_left_alone) {
    g_autoptr(Client) client = client_open();
    g_autofree char *id = start_game(client);
    g_autofree char *name = g_strconcat(FOLDER, id, ".jsonl", NULL);
    g_autofree char *sound = scratch_read(name);
    Random random = random_stream(1, 0);
    for (int round = 0; round < 40; round++) {
        g_autofree char *damaged = g_strdup(sound);
        int place = round ? random_below(&random, (int)strlen(sound) - 1) : 0;
        damaged[place] = round % 2 ? '~' : '\0';
        scratch_write(name, damaged);
        g_autofree char *refusal =
            client_refusal(client, "{'request':'move','game':'%s','move':'pass'}", id);
        assert_holds(refusal, ".jsonl is damaged");
        g_autofree char *left = scratch_read(name);
        ck_assert_str_eq(left, damaged);
    }
    scratch_write(name, "{\"jackdaw-board\":2}\n");
    g_autoptr(json_t) list = client_request(client, "{'request':'games','skip':0}");
    assert_holds(text_at(list, "games.0.damage"), "a later Jackdaw");
}
END_TEST

// Every write then fails, as on a full disk.
static void fill_disk(GPid server, bool is_full) {
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = is_full ? 10 : limit.rlim_max;
    ck_assert_int_eq(prlimit(server, RLIMIT_FSIZE, &limit, NULL), 0);
}

START_TEST(a_game_that_cannot_be_written_goes_on_and_is_saved_later) {
    Client *before = client_open();
    g_autofree char *id = start_game(before);
    fill_disk(server_pid, true);
    g_autoptr(json_t) passed = pass(before, id);
    assert_holds(text_at(passed, "stored.trouble"), "cannot write");
    g_autoptr(json_t) answered = ask(before, "think", id);
    client_free(before);
    fill_disk(server_pid, false);
    restart_server();

    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) found = ask(client, "game", id);
    ck_assert(json_equal(json_at(found, "turns"), json_at(answered, "turns")));
    ck_assert(json_is_null(json_at(found, "stored.trouble")));
}
END_TEST

START_TEST(two_servers_share_a_folder_and_overwrite_nothing) {
    GPid first_server = server_pid;
    g_autoptr(Client) first = client_open();
    server_start();
    Client *second = client_open();
    g_autofree char *id = start_game(first);
    json_decref(pass(second, id));
    g_autofree char *refusal =
        client_refusal(first, "{'request':'undo','game':'%s','revision':1}", id);
    ck_assert_str_eq(refusal, MOVED_ON);

    // One has a change in memory only, when the other makes its own.
    fill_disk(first_server, true);
    json_decref(ask(first, "undo", id));
    json_decref(ask(second, "think", id));
    fill_disk(first_server, false);
    ck_assert_int_eq(count_games(first), 2);
    g_autoptr(json_t) sheet = ask(first, "game", id);
    ck_assert_uint_eq(json_array_size(json_at(sheet, "turns")), 2);
    client_free(second);
    server_stop();
    server_pid = first_server;
}
END_TEST

START_TEST(earlier_versions_are_bounded_and_undo_can_be_undone) {
    g_autoptr(Client) client = client_open();
    g_autofree char *id = start_game(client);
    for (int round = 0; round <= MAX_EARLIER_VERSIONS; round++) {
        json_decref(pass(client, id));
        json_decref(ask(client, "undo", id));
    }
    for (size_t turns = 0; turns < 3; turns++) {
        g_autoptr(json_t) sheet = ask(client, "game", id);
        ck_assert_uint_eq(json_array_size(json_at(sheet, "stored.earlier")), MAX_EARLIER_VERSIONS);
        ck_assert_uint_eq(json_array_size(json_at(sheet, "turns")), turns % 2);
        json_decref(client_request(client, "{'request':'restore','game':'%s','version':%d}", id,
                                   int_at(sheet, "stored.earlier.0.changed")));
    }
}
END_TEST

START_TEST(a_full_store_drops_no_game_and_deleting_makes_room) {
    g_autoptr(Client) client = client_open();
    g_autofree char *old = start_game(client);
    g_autofree char *large = scratch_path(FOLDER "abc.jsonl");
    scratch_write(FOLDER "abc.jsonl", "");
    ck_assert_int_eq(truncate(large, (off_t)MAX_STORE_MB << 20), 0); // a hole takes no room
    g_autofree char *id = start_game(client);
    g_autoptr(json_t) waiting = pass(client, id);
    assert_holds(text_at(waiting, "stored.trouble"), "is full");
    g_autoptr(json_t) still_saved = pass(client, old);
    ck_assert(json_is_null(json_at(still_saved, "stored.trouble")));

    json_decref(ask(client, "delete", "abc"));
    g_autoptr(json_t) saved = ask(client, "game", id);
    ck_assert(json_is_null(json_at(saved, "stored.trouble")));
}
END_TEST

START_TEST(the_last_games_deleted_can_be_brought_back) {
    g_autoptr(Client) client = client_open();
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    for (int index = 0; index < DELETED_KEPT + 2; index++) {
        g_ptr_array_add(ids, start_game(client));
        json_decref(ask(client, "delete", ids->pdata[index]));
    }
    g_autofree char *folder = scratch_path(FOLDER);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int files = 0;
    while (g_dir_read_name(listing))
        files++;
    ck_assert_int_eq(files, DELETED_KEPT);
    json_decref(ask(client, "undelete", ids->pdata[ids->len - 1]));
    ck_assert_int_eq(count_games(client), 1);
}
END_TEST

static char *varied(Client *client, const char *record, int index, const char *change) {
    g_autoptr(json_t) study = import(client, record);
    const char *id = text_at(study, "id");
    g_autoptr(json_t) line =
        client_request(client, "{'request':'vary','game':'%s','index':%d,%s}", id, index, change);
    g_autoptr(json_t) saved = client_request(client, "{'request':'export','game':'%s','line':%d}",
                                             id, int_at(line, "line"));
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(text_at(saved, "file"), &size);
    return g_strndup((const char *)bytes, size);
}

// Bo moves first, and Ann's total is not what her move scores.
START_TEST(a_variation_is_a_whole_record) {
    const char *record = "#player1 a Ann\n#player2 b Bo\n>b: ACTEJKR 8G CAT +10 10\n"
                         ">a: OSUVVWW J8 SO +9 9\n>b: EJKRXYZ - +0 10\n";
    g_autoptr(Client) client = client_open();
    g_autofree char *first = varied(client, record, 0, "'move':'8H.JET'");
    assert_holds(first, ">b: ACEJKRT 8H JET +20 20\n#rack1 ACKR\n#rack2 OSUVVWW\n");
    g_autofree char *racked = varied(client, record, 0, "'rack':'qi'");
    assert_holds(racked, "#player1 b Bo\n");
    assert_holds(racked, "#rack1 IQ\n");
    g_autofree char *later = varied(client, record, 3, "'move':'pass'");
    assert_holds(later, ">a: - +0 9\n");
    ck_assert_int_eq(count_games(client), 1);

    g_autofree char *ended = varied(client, EMPTY_BOARD " AT/Q 5/7 5", 0, "'move':'pass'");
    assert_holds(ended, "#description jackdaw-start " EMPTY_BOARD " AT/Q 5/7 5\n");
}
END_TEST

START_TEST(a_position_with_no_word_list_opens_and_cannot_be_played) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) study = import(client, EMPTY_BOARD " [NY]A/ 0/0 0 ld catalan;");
    ck_assert(json_is_null(json_at(study, "stored.data.lexicon")));
    static const char *const requests[] = {"'vary','index':0,'move':'pass'", "'export'"};
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autofree char *refusal =
            client_refusal(client, "{'request':%s,'game':'%s'}", requests[i], text_at(study, "id"));
        assert_holds(refusal, "no word list");
    }
}
END_TEST

START_TEST(a_tab_has_only_so_many_judges_and_can_stop_them) {
    g_autoptr(Client) client = client_open();
    g_autoptr(json_t) setup = client_request(client, "{'request':'use'}");
    g_autoptr(json_t) study = import(client, ">a: ??EJKRT 8G JET +20 20\n");
    g_autofree char *request = g_strdup_printf(
        "{\"request\":\"grade\",\"game\":\"%s\",\"index\":0}", text_at(study, "id"));
    // Stopped, the server finds all the requests waiting, and none can be done before the last.
    kill(server_pid, SIGSTOP);
    for (int judge = 0; judge <= int_at(setup, "judges"); judge++)
        client_send(client, request);
    client_send(client, "{\"request\":\"stop-grading\"}");
    kill(server_pid, SIGCONT);
    g_autofree char *answer = client_ask(client, "stop");
    assert_holds(answer,
                 "the judge is busy with other turns\"}\n\n{\"id\":null,\"result\":true}\n");
}
END_TEST

static const char *const line_ends[] = {"\r\n", "\r"};

START_TEST(a_file_survives_an_editor) {
    g_autoptr(Client) client = client_open();
    g_autofree char *id = start_game(client);
    g_autoptr(json_t) before = pass(client, id);
    g_autofree char *name = g_strconcat(FOLDER, id, ".jsonl", NULL);
    g_autofree char *sound = scratch_read(name);
    g_autoptr(GString) saved = g_string_new(sound);
    g_string_replace(saved, "\n", line_ends[_i], 0);
    scratch_write(name, g_string_prepend(saved, "\uFEFF")->str);
    g_autoptr(json_t) after = ask(client, "game", id);
    ck_assert(json_equal(after, before));
}
END_TEST

START_TEST(a_file_too_large_for_a_game_is_not_read) {
    g_autoptr(Client) client = client_open();
    g_autofree char *id = start_game(client);
    g_autofree char *name = g_strconcat(FOLDER, id, ".jsonl", NULL);
    g_autofree char *path = scratch_path(name);
    ck_assert_int_eq(truncate(path, (off_t)3 * MAX_DOCUMENT_MB << 20), 0);
    g_autofree char *refusal = client_refusal(client, "{'request':'game','game':'%s'}", id);
    assert_holds(refusal, ".jsonl is over the limit");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, server_start, server_stop);
    tcase_add_test(tests, the_released_samples_open);
    tcase_add_test(tests, a_game_whose_word_list_has_gone_is_kept);
    tcase_add_test(tests, a_damaged_file_is_named_and_left_alone);
    tcase_add_test(tests, a_game_that_cannot_be_written_goes_on_and_is_saved_later);
    tcase_add_test(tests, two_servers_share_a_folder_and_overwrite_nothing);
    tcase_add_test(tests, earlier_versions_are_bounded_and_undo_can_be_undone);
    tcase_add_test(tests, a_full_store_drops_no_game_and_deleting_makes_room);
    tcase_add_test(tests, the_last_games_deleted_can_be_brought_back);
    tcase_add_test(tests, a_variation_is_a_whole_record);
    tcase_add_test(tests, a_position_with_no_word_list_opens_and_cannot_be_played);
    tcase_add_test(tests, a_tab_has_only_so_many_judges_and_can_stop_them);
    tcase_add_loop_test(tests, a_file_survives_an_editor, 0, G_N_ELEMENTS(line_ends));
    tcase_add_test(tests, a_file_too_large_for_a_game_is_not_read);
}
