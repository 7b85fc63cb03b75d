#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_setaffinity()

#include <sched.h>

#include "support/trial.h"
#include "util/platform.h"

static void keep_to_one_core(void *unused) {
    (void)unused;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
}

static void allocate_one_core(void *unused) {
    (void)unused;
    setenv("SLURM_CPUS_PER_TASK", "1", 1);
}

// Each job would start a process of its own for plodder.
START_TEST(a_match_keeps_to_the_cores_that_it_may_use) {
    GSpawnChildSetupFunc confine = _i ? allocate_one_core : keep_to_one_core;
    Argv match = ARGS("match", "plodder", "plodder", "--games", "20", "--movetime", "1000");
    g_auto(Finished) usual =
        run_jackdaw_after(confine, NULL, scratch_folder(), JOIN(match, ARGS("--log", "log")));
    g_autofree char *log = scratch_read("log");
    g_auto(GStrv) parts = g_strsplit(log, "> ucgi\n", -1);
    ck_assert_str_eq(usual.errors, "");
    ck_assert_uint_eq(g_strv_length(parts) - 1, 2);

    g_auto(Finished) crowded =
        run_jackdaw_after(confine, NULL, scratch_folder(), JOIN(match, ARGS("--jobs", "2")));
    assert_holds(crowded.errors, "2 threads will share 1 core,");
}
END_TEST

START_TEST(the_least_quota_of_a_group_and_its_parents_counts) {
    g_autofree char *inner = scratch_path("job/step");
    g_autofree char *old = scratch_path("cpu,cpuacct/box");
    ck_assert_int_eq(g_mkdir_with_parents(inner, 0700) | g_mkdir_with_parents(old, 0700), 0);
    scratch_write("job/step/cpu.max", "max 100000\n");
    ck_assert_int_eq(cores_by_quota("0::/job/step\n", scratch_folder()), INT_MAX);
    scratch_write("job/cpu.max", "350000 100000\n");
    ck_assert_int_eq(cores_by_quota("0::/job/step\n", scratch_folder()), 3);

    const char *both = "4:cpu,cpuacct:/box\n0::/job/step\n";
    scratch_write("cpu,cpuacct/box/cpu.cfs_period_us", "100000\n");
    scratch_write("cpu,cpuacct/box/cpu.cfs_quota_us", "-1\n");
    ck_assert_int_eq(cores_by_quota(both, scratch_folder()), 3);
    scratch_write("cpu,cpuacct/box/cpu.cfs_quota_us", "50000\n");
    ck_assert_int_eq(cores_by_quota(both, scratch_folder()), 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_match_keeps_to_the_cores_that_it_may_use, 0, 2);
    tcase_add_test(tests, the_least_quota_of_a_group_and_its_parents_counts);
}
