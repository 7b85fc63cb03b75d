// The files that a release wrote are read whole. README.md says how each was made.
#include <jansson.h>

#include "support/program.h"

#define RELEASED SOURCE_ROOT "/tests/released/0.1.0"
#define SECOND_RELEASE SOURCE_ROOT "/tests/released/0.2.0"

static char *output_of(Argv arguments) {
    g_auto(Finished) finished = run_jackdaw(arguments);
    ck_assert_str_eq(finished.errors, "");
    ck_assert_int_eq(finished.status, 0);
    return g_steal_pointer(&finished.output);
}

static json_t *json_of(Argv arguments) {
    g_autofree char *output = output_of(JOIN(arguments, ARGS("--json")));
    json_t *value = json_loads(output, 0, NULL);
    ck_assert_msg(value, "not JSON: %.1000s", output);
    return value;
}

static void assert_is_sample(const char *text, const char *name) {
    g_autofree char *sample = read_text(RELEASED, name);
    ck_assert_msg(g_str_equal(text, sample), "this is not %s:\n%.3000s", name, text);
}

static void assert_file_is_sample(const char *file, const char *name) {
    g_autofree char *text = scratch_read(file);
    assert_is_sample(text, name);
}

START_TEST(an_added_list_has_its_words_and_tiles) {
    g_autofree char *words = output_of(ARGS("lexicon", "export", "tiny"));
    g_autofree char *stored = scratch_read("jackdaw/added/tiny.words");
    ck_assert_str_eq(words, strstr(stored, "\n\n") + strlen("\n\n"));
}
END_TEST

START_TEST(trained_data_and_its_export_give_the_same_leaves) {
    const char *leaves = _i ? "leaves.csv" : "tiny";
    g_autofree char *values =
        output_of(ARGS("leaves", "export", "--lexicon", "tiny", "--leaves", leaves));
    assert_is_sample(values, "leaves.csv");
}
END_TEST

START_TEST(trained_data_with_a_checksum_opens_unless_it_was_changed) {
    g_autofree char *text = read_text(RELEASED "/../checksums", "tiny.train");
    Argv export = ARGS("leaves", "export", "--lexicon", "tiny", "--leaves", "summed.train");
    scratch_write("summed.train", text);
    g_autofree char *values = output_of(export);
    assert_holds(values, "\n?A,");
    strstr(text, "win 1 ")[strlen("win ")] = '2';
    scratch_write("summed.train", text);
    g_auto(Finished) changed = run_jackdaw(export);
    assert_holds(changed.errors, "has changed since it was written");
}
END_TEST

// The notes hold win chances, which come from the trained data.
START_TEST(a_record_is_annotated_as_it_was) {
    const char *record = _i ? "annotated.gcg" : "match/games/000001.gcg";
    g_free(output_of(ARGS("analyze", record, "--depth", "static", "--gcg", "again.gcg")));
    assert_file_is_sample("again.gcg", "annotated.gcg");
}
END_TEST

// Keys may be added.
static void assert_includes(json_t *found, json_t *sample, const char *key) {
    ck_assert_msg(found, "%s is missing", key);
    if (!json_is_object(sample) && !json_is_array(sample))
        ck_assert_msg(json_equal(found, sample), "%s has changed", key);
    for (void *member = json_object_iter(sample); member;
         member = json_object_iter_next(sample, member)) {
        const char *name = json_object_iter_key(member);
        assert_includes(json_object_get(found, name), json_object_iter_value(member), name);
    }
    ck_assert_uint_eq(json_array_size(found), json_array_size(sample));
    for (size_t i = 0; i < json_array_size(sample); i++)
        assert_includes(json_array_get(found, i), json_array_get(sample, i), key);
}

static const struct {
    Argv report;
    const char *summary;
} reports[] = {
    {ARGS("report", "match"), RELEASED "/match-summary.json"},
    {ARGS("report", "0.2.0/match", "--luck"), SECOND_RELEASE "/match-summary.json"},
    {ARGS("report", "0.2.0/sprt"), SECOND_RELEASE "/sprt-summary.json"},
};

START_TEST(a_match_gives_the_same_figures) {
    json_t *sample = json_load_file(reports[_i].summary, 0, NULL);
    json_t *summary = json_of(reports[_i].report);
    ck_assert_uint_gt(json_object_size(sample), 0);
    assert_includes(summary, sample, "the summary");
    json_decref(summary);
    json_decref(sample);
}
END_TEST

START_TEST(a_match_resumes_with_the_same_tiles) {
    g_autofree char *lines = scratch_read("match/games.jsonl");
    strchr(lines, '\n')[1] = '\0';
    scratch_write("match/games.jsonl", lines);
    scratch_write("match/games/000002.gcg", "");
    g_free(output_of(ARGS("match", "greedy", "plodder", "--lexicon", "tiny", "--games", "2",
                          "--challenge", "double", "--clock", "9:00+1", "--out", "match",
                          "--resume")));
    assert_file_is_sample("match/games/000002.gcg", "match/games/000002.gcg");
}
END_TEST

START_TEST(a_match_from_openings_resumes_with_the_same_tiles) {
    scratch_write("0.2.0/match/games.jsonl", "");
    g_free(
        output_of(ARGS("match", "greedy:MoveTime=60000", "plodder", "--lexicon", "tiny", "--games",
                       "4", "--jobs", "1", "--openings", "0.2.0/openings.txt", "--bingo-bonus",
                       "35", "--margin", "60000", "--out", "0.2.0/match", "--resume")));
    assert_file_is_sample("0.2.0/match/games/000001.gcg", "../0.2.0/match/games/000001.gcg");
    assert_file_is_sample("0.2.0/match/games/000004.gcg", "../0.2.0/match/games/000004.gcg");
}
END_TEST

START_TEST(a_tuning_run_resumes_with_the_same_values) {
    g_auto(Finished) run =
        run_jackdaw(ARGS("tune", "maven:Iterations=8", "--lexicon", "tiny", "--param",
                         "Candidates=2,1,20", "--param", "PriorError=40,1,100", "--games", "16",
                         "--batch", "4", "--out", "0.2.0/tune", "--resume"));
    ck_assert_str_eq(run.output, "maven:Iterations=8,Candidates=2,PriorError=45.356\n");
    assert_file_is_sample("0.2.0/tune/pairs.jsonl", "../0.2.0/tune/pairs.jsonl");
}
END_TEST

START_TEST(shards_merge) {
    json_t *summary = json_of(ARGS("report", "shard-1", "shard-2"));
    ck_assert_int_eq(json_integer_value(json_object_get(summary, "games")), 4);
    json_decref(summary);
}
END_TEST

START_TEST(a_saved_game_resumes_with_its_terms_turns_and_racks) {
    g_free(output_of(ARGS("play", "--resume", "game.gcg", "--save", "again.gcg")));
    assert_file_is_sample("again.gcg", "game.gcg");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_copy_released, NULL);
    tcase_add_test(tests, an_added_list_has_its_words_and_tiles);
    tcase_add_loop_test(tests, trained_data_and_its_export_give_the_same_leaves, 0, 2);
    tcase_add_test(tests, trained_data_with_a_checksum_opens_unless_it_was_changed);
    tcase_add_loop_test(tests, a_record_is_annotated_as_it_was, 0, 2);
    tcase_add_loop_test(tests, a_match_gives_the_same_figures, 0, G_N_ELEMENTS(reports));
    tcase_add_test(tests, a_match_from_openings_resumes_with_the_same_tiles);
    tcase_add_test(tests, a_tuning_run_resumes_with_the_same_values);
    tcase_add_test(tests, a_match_resumes_with_the_same_tiles);
    tcase_add_test(tests, shards_merge);
    tcase_add_test(tests, a_saved_game_resumes_with_its_terms_turns_and_racks);
}
