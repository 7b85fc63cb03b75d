// scripts/check-layers, on a small tree with one include added.
#include "support/program.h"

static const char *const tree[][2] = {
    {"meson.build", "subdir('core')\nsubdir('io')\n"},
    {"core/meson.build", "subdir('rules')\nsubdir('eval')\n"},
    {"core/rules/board.h", "#include <stdio.h>\n"},
    {"core/rules/move.h", "#include \"board.h\"\n"},
    {"core/eval/leaves.h", "#include \"rules/move.h\"\n"},
    {"core/eval/shape.h", ""},
    {"core/eval/net/input.h", "#include \"eval/leaves.h\"\n"},
    {"core/eval/net/layer.h", ""},
    {"core/eval/wins/curve.h", "#include \"eval/net/input.h\"\n"},
    {"io/meson.build", "subdir('util')\n"},
    {"io/util/text.h", "#include \"eval/leaves.h\"\n"},
};

static const struct {
    const char *file;
    const char *header;
    const char *complaint;
} additions[] = {
    {"core/rules/move.c", "rules/move.h", NULL},
    {"core/rules/move.c", "eval/leaves.h", "core/eval, which comes after core/rules"},
    {"core/rules/move.c", "util/text.h", "io/util, which comes after core/rules"},
    {"core/eval/leaves.c", "../rules/move.h", "climbs"},
    {"core/rules/board.c", "rules/move.h",
     "circle of modules: core/rules/board -> core/rules/move"},
    {"core/eval/net/layer.c", "eval/wins/curve.h",
     "circle of folders: core/eval/net -> core/eval/wins"},
    {"core/eval/shape.c", "eval/net/layer.h", "circle of folders: core/eval -> core/eval/net"},
    {"core/stray/file.c", "rules/move.h", "in no folder that a meson.build lists"},
};

static void plant(const char *name, const char *text) {
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    ck_assert_int_eq(g_mkdir_with_parents(folder, 0700), 0);
    scratch_write(name, text);
}

START_TEST(only_an_include_in_the_wrong_direction_is_named) {
    for (size_t i = 0; i < G_N_ELEMENTS(tree); i++)
        plant(tree[i][0], tree[i][1]);
    g_autofree char *include = g_strdup_printf("#include \"%s\"\n", additions[_i].header);
    plant(additions[_i].file, include);

    char script[] = SOURCE_ROOT "/scripts/check-layers";
    g_autofree char *output = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(scratch_folder(), (char *[]){script, ".", NULL}, NULL, G_SPAWN_DEFAULT,
                           NULL, NULL, &output, NULL, &status, NULL));
    const char *complaint = additions[_i].complaint;
    ck_assert_msg((status != 0) == (complaint != NULL), "status %d: %s", status, output);
    if (complaint)
        assert_holds(output, complaint);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_an_include_in_the_wrong_direction_is_named, 0,
                        G_N_ELEMENTS(additions));
}
