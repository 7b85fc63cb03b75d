#include "support.h"

int main(int argc, char **argv) {
    (void)argc;
    g_autofree char *name = g_path_get_basename(argv[0]);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 600); // only against hangs: sanitizers make everything slow
    tcase_add_checked_fixture(tests, NULL, scratch_forget);
    add_tests(tests);
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    scratch_begin();
    srunner_run_all(runner, CK_ENV);
    scratch_end();
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
