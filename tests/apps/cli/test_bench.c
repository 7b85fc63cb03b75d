#include "base/cpu.h"
#include "support/program.h"

// Changes whenever any move, count of moves or count of positions searched does. A commit that
// means to change play, or retrains the default data, changes this too.
#define BENCH_SIGNATURE "93696192bde571be"

START_TEST(the_bench_signature_is_the_same_on_every_cpu) {
    g_setenv("JACKDAW_CPU", cpu_name((Cpu)_i), TRUE);
    g_auto(Finished) finished = run_jackdaw(ARGS("bench"));
    ck_assert_int_eq(finished.status, 0);
    ck_assert_ptr_nonnull(strstr(finished.output, cpu_name((Cpu)_i)));
    ck_assert_msg(g_str_has_suffix(finished.output, " " BENCH_SIGNATURE "\n"), "%s",
                  finished.output);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_bench_signature_is_the_same_on_every_cpu, 0,
                        (int)cpu_in_use() + 1);
}
