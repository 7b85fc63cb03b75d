// Each stored format is damaged at seeded random places, with its time left as it was. Set
// JACKDAW_DAMAGE_ROUNDS for a longer run. The browser's games are damaged in serve/test_store.c.
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "data/seal.h"
#include "support/program.h"

enum { USUAL_ROUNDS = 8, LONGEST_RUN = 64 };

typedef enum {
    SAME_ANSWER,     // it can be made again
    SAME_OR_MESSAGE, // it has a checksum
    MESSAGE,         // the checksum covers every byte
    NO_CRASH,        // it is text that people edit, so other text may be as good
} Promise;

#define TINY "--lexicon", "tiny"
#define ANALYZE "analyze", "match/games/000001.gcg", "--depth", "static", "--threads", "1"
#define REPORT "report", "0.2.0/match", "--rejudge", "--threads", "1", TINY
#define TRAIN                                                                                    \
    "train", "--network", "--threads", "1", "--games", "2", "--generations", "1", TINY, "--out", \
        "mine.net"
#define TUNE                                                                                       \
    "tune", "maven:Iterations=8", "--param", "Candidates=2,1,20", "--param",                       \
        "PriorError=40,1,100", "--games", "16", "--batch", "4", "--out", "0.2.0/tune", "--resume", \
        TINY

static const struct {
    const char *folder;
    const char *files; // a pattern
    Promise promise;
    Argv reader;
    Argv writer; // if there is no sample
} formats[] = {
    {"jackdaw", "*.cache", SAME_ANSWER, ARGS(ANALYZE), NULL},
    {"jackdaw", "*.seal", SAME_ANSWER, ARGS(ANALYZE), NULL},
    {"jackdaw/analyses", "*", SAME_ANSWER, ARGS(ANALYZE, "--player", "greedy"), NULL},
    {"checksums", "*.words", SAME_OR_MESSAGE, ARGS("lexicon", "export", "checksums/spanish.words"),
     NULL},
    {"checksums", "*.train", SAME_OR_MESSAGE,
     ARGS("leaves", "export", TINY, "--leaves", "checksums/tiny.train"), NULL},
    {".", "*.net", MESSAGE, ARGS("--player", "instinct:DataPath=.,Network=mine", TINY),
     ARGS(TRAIN)},
    {".", "*.checkpoint", MESSAGE, ARGS(TRAIN, "--resume"), ARGS(TRAIN)},
    {"jackdaw/added", "*.words", NO_CRASH, ARGS(ANALYZE), NULL},
    {"jackdaw", "default-lexicon", SAME_OR_MESSAGE, ARGS("lexicon", "default"),
     ARGS("lexicon", "default", "tiny")},
    {"jackdaw", "*.train", NO_CRASH, ARGS(ANALYZE), NULL},
    {"jackdaw/tiles", "*.csv", NO_CRASH, ARGS(ANALYZE), NULL},
    {".", "leaves.csv", NO_CRASH, ARGS(ANALYZE, "--leaves", "leaves.csv"), NULL},
    {".", "game.gcg", NO_CRASH, ARGS("play", "--resume", "game.gcg"), NULL},
    {"0.2.0/match", "*.json", NO_CRASH, ARGS(REPORT), NULL},
    {"0.2.0/match", "*.jsonl", NO_CRASH, ARGS(REPORT), NULL},
    {"0.2.0/match/games", "*1.gcg", NO_CRASH, ARGS(REPORT), NULL},
    {"0.2.0/tune", "*.json", NO_CRASH, ARGS(TUNE), NULL},
    {"0.2.0/tune", "*.jsonl", NO_CRASH, ARGS(TUNE), NULL},
    {"0.2.0", "openings.txt", NO_CRASH,
     ARGS("match", "greedy", "plodder", "--games", "4", "--seed", "1", "--in-process", "--openings",
          "0.2.0/openings.txt", "--bingo-bonus", "35", TINY),
     NULL},
};

typedef struct {
    char *path;
    char *bytes;
    gsize size;
} Original;

static void original_clear(void *original) {
    g_free(((Original *)original)->path);
    g_free(((Original *)original)->bytes);
}

static GArray *read_originals(const char *subfolder, const char *pattern) {
    GArray *originals = g_array_new(FALSE, FALSE, sizeof(Original));
    g_array_set_clear_func(originals, original_clear);
    g_autofree char *folder = scratch_path(subfolder);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (!g_pattern_match_simple(pattern, name))
            continue;
        Original original = {.path = g_build_filename(folder, name, NULL)};
        ck_assert(g_file_get_contents(original.path, &original.bytes, &original.size, NULL));
        g_array_append_val(originals, original);
    }
    ck_assert_uint_gt(originals->len, 0);
    return originals;
}

// A changed bit, a run of other bytes, or an end cut off. Every fourth is near the header.
static void damage(const Original *original, Random *random, int round) {
    g_autofree guchar *bytes = g_memdup2(original->bytes, original->size);
    gsize size = original->size;
    gsize at = (gsize)random_below(random, (int)(round % 4 ? size : MIN(size, LONGEST_RUN)));
    if (round % 3 == 0)
        bytes[at] ^= 1U << random_below(random, 8);
    for (gsize i = at; round % 3 == 1 && i < MIN(size, at + LONGEST_RUN); i++)
        bytes[i] ^= 1U + (unsigned)random_below(random, 255);
    size = round % 3 == 2 ? at : size;

    struct stat before;
    int file = open(original->path, O_WRONLY);
    ck_assert(fstat(file, &before) == 0 && write(file, bytes, size) == (ssize_t)size &&
              ftruncate(file, (off_t)size) == 0 &&
              futimens(file, (struct timespec[]){before.st_atim, before.st_mtim}) == 0);
    close(file);
}

static bool keeps(Promise promise, const Finished *run, const Finished *sound) {
    bool is_same = run->status == 0 && g_str_equal(run->output, sound->output);
    bool is_refused = run->status == 1 && strstr(run->errors, "jackdaw: ");
    return promise == SAME_ANSWER       ? is_same
           : promise == SAME_OR_MESSAGE ? is_same || is_refused
           : promise == MESSAGE         ? is_refused
                                        : run->status == 0 || is_refused;
}

// A cache is sealed by the first run that finds it at rest.
static void seal_caches(Argv reader) {
    seal_await_next_tick();
    g_auto(Finished) run = run_jackdaw(reader);
    ck_assert_int_eq(run.status, 0);
}

START_TEST(damage_gives_the_same_answer_or_a_message) {
    if (formats[_i].writer) {
        g_auto(Finished) written = run_jackdaw(formats[_i].writer);
        ck_assert_msg(written.status == 0, "%s", written.errors);
    }
    g_auto(Finished) sound = run_jackdaw(formats[_i].reader);
    ck_assert_msg(sound.status == 0, "%s", sound.errors);
    seal_caches(formats[_i].reader);
    g_autoptr(GArray) originals = read_originals(formats[_i].folder, formats[_i].files);
    const char *wanted = g_getenv("JACKDAW_DAMAGE_ROUNDS");
    int rounds = wanted ? (int)g_ascii_strtoll(wanted, NULL, 10) : USUAL_ROUNDS;
    Random random = random_stream(1, (uint64_t)_i);
    for (int round = 0; round < rounds; round++) {
        for (guint index = 0; index < originals->len; index++)
            damage(&g_array_index(originals, Original, index), &random, round);
        g_auto(Finished) run = run_jackdaw(formats[_i].reader);
        ck_assert_msg(keeps(formats[_i].promise, &run, &sound), "round %d, status %d: %.1000s",
                      round, run.status, run.errors);
        if (formats[_i].promise == SAME_ANSWER)
            seal_caches(formats[_i].reader);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_copy_released, NULL);
    tcase_add_loop_test(tests, damage_gives_the_same_answer_or_a_message, 0, G_N_ELEMENTS(formats));
}
