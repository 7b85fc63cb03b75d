// Runs a fuzz target on its saved inputs, which include all that ever broke it, and on their
// beginnings.
#include "fuzz.h"
#include "support/support.h"

START_TEST(saved_inputs_keep_every_promise) {
    enum { CUTS = 16 };
    g_autoptr(GDir) folder = g_dir_open(INPUTS, 0, NULL);
    int inputs = 0;
    for (const char *name; (name = g_dir_read_name(folder)); inputs++) {
        g_autofree char *path = g_build_filename(INPUTS, name, NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
        for (int cut = CUTS; cut >= 0; cut--) {
            g_autoptr(GBytes) input = g_bytes_new(bytes, size * cut / CUTS);
            fuzz(input);
        }
    }
    ck_assert_int_gt(inputs, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, saved_inputs_keep_every_promise);
}
