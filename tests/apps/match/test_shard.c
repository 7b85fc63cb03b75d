#include "match/shard.h"
#include "support/trial.h"

START_TEST(shards_hold_whole_pairs_and_cover_the_match_evenly) {
    Schedule schedule = {.players = 3, .games = 10};
    for (int count = 1; count <= 20; count++) {
        int64_t next = 1;
        for (int number = 1; number <= count; number++) {
            GameRange range = schedule_range(&schedule, (Shard){number, count});
            int64_t extra = range_length(range) - 2 * (int64_t)(15 / count);
            ck_assert_int_eq(range.first, next);
            ck_assert(extra == 0 || extra == 2);
            next = range.last + 1;
        }
        ck_assert_int_eq(next, 31);
    }
}
END_TEST

#define ARRAY(id, count, min, max, step)                                                       \
    "SLURM_PROCID=0 SLURM_NTASKS=1 SLURM_ARRAY_TASK_ID=" #id " SLURM_ARRAY_TASK_COUNT=" #count \
    " SLURM_ARRAY_TASK_MIN=" #min " SLURM_ARRAY_TASK_MAX=" #max " SLURM_ARRAY_TASK_STEP=" #step

static const struct {
    const char *variables;
    const char *outcome; // the shard, or part of the error
} environments[] = {
    {ARRAY(3, 4, 1, 4, 1), "3/4"},
    {ARRAY(0, 4, 0, 3, 1), "1/4"},
    {ARRAY(30, 3, 10, 30, 10), "3/3"},
    {ARRAY(2, 3, 1, 7, 1), "one range"},
    {ARRAY(7, 1, 7, 7, 1), "give --shard auto/N"},
    {"OMPI_COMM_WORLD_RANK=1 OMPI_COMM_WORLD_SIZE=2 SLURM_PROCID=0 SLURM_NTASKS=1", "2/2"},
    {"PMI_RANK=0 PMI_SIZE=8", "1/8"},
    {"SLURM_PROCID=4 SLURM_NTASKS=6", "5/6"},
    {"PMI_RANK=8 PMI_SIZE=8", "PMI_RANK must be a whole number from 0 to 7"},
    {"PMI_RANK=0", "needs PMI_SIZE"},
    {"", "works only in"},
};

// The tests themselves may be running on a cluster.
static void set_launcher_variables(const char *variables) {
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_regex_match_simple("^(SLURM|OMPI|PMI)_", *name, 0, 0))
            g_unsetenv(*name);
    g_auto(GStrv) words = g_strsplit_set(variables, " =", -1);
    for (char **word = words; *word; word += 2)
        g_setenv(word[0], word[1], TRUE);
}

START_TEST(a_launcher_numbers_the_shards) {
    set_launcher_variables(environments[_i].variables);
    Shard shard;
    g_autoptr(GError) error = NULL;
    g_autofree char *outcome = shard_parse("auto", &shard, &(JobArray){0}, &error)
                                   ? g_strdup_printf("%d/%d", shard.number, shard.count)
                                   : g_strdup(error->message);
    ck_assert_msg(strstr(outcome, environments[_i].outcome), "%s", outcome);
}
END_TEST

// Each match was begun by one task of eight, and is taken up by some of the others.
static const struct {
    const char *begun;
    const char *again;
    const char *flag;
    const char *folder; // that the second run plays
} resubmissions[] = {
    {ARRAY(2, 8, 1, 8, 1), ARRAY(7, 1, 7, 7, 1), "auto", "7"},
    {ARRAY(2, 8, 1, 8, 1), ARRAY(1, 1, 1, 1, 1), "auto", "1"},
    {ARRAY(8, 8, 1, 8, 1), ARRAY(4, 2, 3, 4, 1), "auto", "4"},
    {ARRAY(2, 8, 1, 8, 1), ARRAY(5, 3, 1, 6, 1), "auto", "5"},
    {ARRAY(0, 8, 0, 7, 1), ARRAY(6, 1, 6, 6, 1), "auto", "7"},
    {ARRAY(2, 8, 1, 8, 1), ARRAY(7, 1, 7, 7, 1), "auto/8", "7"},
};

static void submit(Trial *trial, const char *variables, const char *flag) {
    set_launcher_variables(variables);
    run_command(trial, ARGS("match", "plodder", "plodder", "--in-process", "--games", "16",
                            "--seed", "1", "--shard", flag, "--out", "{shard}", "--resume"));
}

START_TEST(tasks_that_are_submitted_again_keep_their_shards) {
    g_auto(Trial) trial = trial_new();
    submit(&trial, resubmissions[_i].begun, "auto");
    submit(&trial, resubmissions[_i].again, resubmissions[_i].flag);
    ck_assert_str_eq(trial.err, "");
    g_autofree char *folder = g_build_filename(trial.folder, resubmissions[_i].folder, NULL);
    g_autofree char *settings = read_text(folder, "match.json");
    g_autofree char *shard =
        g_strdup_printf("\"shard\": %s,\n  \"shards\": 8,", resubmissions[_i].folder);
    assert_holds(settings, shard);
    submit(&trial, ARRAY(9, 1, 9, 9, 1), resubmissions[_i].flag);
    assert_holds(trial.err, "task 9 is not among the match's 8");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, tasks_that_are_submitted_again_keep_their_shards, 0,
                        G_N_ELEMENTS(resubmissions));
    tcase_add_test(tests, shards_hold_whole_pairs_and_cover_the_match_evenly);
    tcase_add_loop_test(tests, a_launcher_numbers_the_shards, 0, G_N_ELEMENTS(environments));
}
