// Training a network, and how the engine finds, names and refuses one.
#include "support/program.h"
#include "support/scratch.h"

#define TRAIN "train", "--network", "--threads", "1"
#define SHORT "--games", "2", "--generations", "1"
#define GO "position startpos rack.AEIQRTU\ngo gen top 1\n"

static void assert_engine_says(Argv arguments, const char *input, const char *part) {
    g_auto(Finished) engine = run_jackdaw_on(arguments, input, -1);
    g_autofree char *all = g_strconcat(engine.output, engine.errors, NULL);
    assert_holds(all, part);
}

static void assert_training_ends(Argv arguments, int status, const char *part) {
    g_auto(Finished) training = run_jackdaw(JOIN(ARGS(TRAIN), arguments));
    assert_holds(training.errors, part);
    ck_assert_int_eq(training.status, status);
}

static GBytes *bytes_of(const char *name) {
    g_autofree char *path = scratch_path(name);
    char *contents = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &contents, &size, NULL));
    return g_bytes_new_take(contents, size);
}

static const char *const choices[][2] = {
    {"", "none"},
    {"setoption name Player value champion\n", "open-english"},
    {"setoption name Player value instinct\nsetoption name Network value NONE\n", "none"},
    {"setoption name Network value auto\n", "open-english"},
    {"setoption name Network value auto\nsetoption name Player value greedy\n", "none"},
    {"setoption name Player value instinct\nsetoption name Network value nothing\n",
     "open-english"},
};

START_TEST(the_provenance_names_the_network_that_the_options_leave) {
    g_autofree char *input = g_strconcat(choices[_i][0], GO, NULL);
    g_autofree char *expected = g_strdup_printf(" network=%s\n", choices[_i][1]);
    assert_engine_says(NO_ARGS, input, expected);
}
END_TEST

START_TEST(another_list_borrows_the_network_and_another_board_does_without) {
    scratch_use_as_home();
    scratch_write("few.txt", "QUIRE\nQUITE\n");
    assert_engine_says(ARGS("--player", "instinct", "--lexicon", "few.txt"), GO,
                       "network=open-english");
    Argv larger = ARGS("--player", "instinct", "--lexicon", "few.txt", "--board", "standard21");
    assert_engine_says(larger, "position startpos rack.AEIQRTU\ngo\n", "no network suits");
    assert_engine_says(larger, "position startpos rack.AEIQRTU\ngo\n", ".QUI");
    assert_engine_says(larger, "setoption name Network value open-english\nisready\n",
                       "was not trained for");
}
END_TEST

START_TEST(a_trained_network_is_found_for_its_list_and_can_be_trained_on) {
    scratch_use_as_home();
    scratch_write("few.txt", "AT\nTO\nON\nNO\nIN\nIT\nAN\nTEN\nONE\nTIE\nEAT\n");
    assert_training_ends(ARGS("--lexicon", "few.txt", SHORT), 0, "held-out error");
    assert_engine_says(ARGS("--player", "instinct", "--lexicon", "few.txt"), GO, "network=few");
    assert_training_ends(ARGS("--lexicon", "few.txt", SHORT), 1, "--resume trains it on");
    assert_training_ends(
        ARGS("--lexicon", "few.txt", "--resume", "--games", "4", "--generations", "1"), 1,
        "give more of both");
    assert_training_ends(ARGS("--lexicon", "few.txt", "--resume", "--seed", "2", SHORT), 1,
                         "--seed 1");
    assert_training_ends(
        ARGS("--lexicon", "few.txt", "--resume", "--games", "4", "--generations", "2"), 0,
        "Generation 2 of 2");
}
END_TEST

START_TEST(training_can_start_from_another_network) {
    assert_training_ends(ARGS("--out", "old.net", SHORT), 0, "Generation 1 of 1");
    assert_training_ends(ARGS("--from", "old.net", "--out", "new.net", SHORT), 1,
                         "old.net has had 2 games");
    assert_training_ends(
        ARGS("--from", "old.net", "--out", "new.net", "--games", "3", "--generations", "1"), 0,
        "Generation 1 of 1");
    assert_training_ends(ARGS("--from", "new.net", "--out", "next.net", SHORT), 1,
                         "new.net has had 3 games");
    assert_training_ends(ARGS("--from", "new.net.checkpoint", "--out", "next.net", SHORT), 1,
                         "this is not a network");
}
END_TEST

START_TEST(a_damaged_network_or_checkpoint_is_refused) {
    assert_training_ends(ARGS("--out", "mine.net", SHORT), 0, "Generation 1 of 1");
    g_autoptr(GBytes) sound = bytes_of("mine.net");
    gsize size = g_bytes_get_size(sound);
    const char *choose =
        "setoption name DataPath value .\nsetoption name Network value mine\nisready\n" GO;
    assert_engine_says(NO_ARGS, choose, "network=mine");
    const gsize places[] = {0, 20, 24, 40, 100, size / 2, size - 1};
    for (guint i = 0; i <= G_N_ELEMENTS(places); i++) {
        g_autofree char *copy = g_memdup2(g_bytes_get_data(sound, NULL), size);
        bool is_cut_short = i == G_N_ELEMENTS(places);
        if (!is_cut_short)
            copy[places[i]] ^= 2;
        scratch_write_bytes("mine.net", copy, size - is_cut_short);
        assert_engine_says(NO_ARGS, choose, "error bad-option Network: ");
    }
    scratch_write("mine.net.checkpoint", "");
    assert_training_ends(ARGS("--out", "mine.net", "--resume", SHORT), 1, "not a checkpoint");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_provenance_names_the_network_that_the_options_leave, 0,
                        G_N_ELEMENTS(choices));
    tcase_add_test(tests, another_list_borrows_the_network_and_another_board_does_without);
    tcase_add_test(tests, a_trained_network_is_found_for_its_list_and_can_be_trained_on);
    tcase_add_test(tests, training_can_start_from_another_network);
    tcase_add_test(tests, a_damaged_network_or_checkpoint_is_refused);
}
