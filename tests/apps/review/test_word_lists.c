// Which word list a record is judged by, and the warning that it is the wrong one.
#include <glib/gstdio.h>

#include "analyse.h"
#include "gcg/editions.h"

static void install(const char *names) {
    scratch_use_as_home();
    g_autofree char *folder = scratch_path("jackdaw/lexicons");
    g_mkdir_with_parents(folder, 0777);
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name; name++) {
        g_autofree char *file = g_strconcat(*name, ".txt", NULL);
        write_text(folder, file, "CAT\nACT\n");
    }
}

// The lists installed, the one named, and the nearest.
static const char *const editions[][3] = {
    {"CSW15 CSW19 CSW24 NWL20", "CSW21", "CSW19"},
    {"CSW15 csw2024 NWL20", "CSW21", "csw2024"},
    {"NWL18 NWL22", "NWL2020", "NWL22"},
    {"CSW07 TWL98 NWL18 NWL23", "OWL2", "TWL98"},
    {"TWL06 NWL18", "OTCWL2014", "NWL18"},
    {"SOWPODS CSW24", "Collins 2007", "SOWPODS"},
    {"CSW12 CSW24 CSW19", "CSW", "CSW24"},
    {"csw", "CSW21", "csw"},
    {"ODS5 FRA24", "ODS8", "FRA24"},
    {"RD28 OSPS49", "RD29", "RD28"},
    {"NWL23 NSWL23 CSWish", "CSW21", NULL},
    {"club1", "club2", NULL},
};

START_TEST(the_nearest_edition_is_of_the_same_family) {
    install(editions[_i][0]);
    g_autofree char *folder = scratch_path("jackdaw");
    g_autoptr(Catalog) catalog = catalog_new();
    catalog_set_data_path(catalog, folder);
    g_autofree char *nearest = nearest_edition(catalog, editions[_i][1]);
    ck_assert_pstr_eq(nearest, editions[_i][2]);
}
END_TEST

// The pragma, the list in use, and the warning. The user's default is NWL23.
static const char *const choices[][3] = {
    {"", "'NWL23'", NULL},
    {"#lexicon CSW24\n", "'CSW24'", NULL},
    {"#lexicon CSW21\n", "'CSW24'", "judged by CSW24, the nearest edition"},
    {"#lexicon Club\n", "'NWL23'", "not installed, so it is judged by NWL23"},
    {"#lexicon RD28\n", "null", "no turn is graded"},
};

START_TEST(the_record_comes_before_the_default) {
    install("CSW24 NWL23");
    g_auto(Finished) chosen = run_jackdaw(ARGS("lexicon", "default", "NWL23"));
    ck_assert_msg(chosen.status == 0, "%s", chosen.errors);
    g_autofree char *text = g_strconcat(PLAYERS, choices[_i][0], ">a: ACEINST - +0 0\n", NULL);
    g_autoptr(json_t) game = analyse(text, ARGS(STATICALLY));
    assert_at(game, "lexicon", choices[_i][1]);
    ck_assert_int_eq(json_array_size(at(game, "warnings")), choices[_i][2] != NULL);
    if (choices[_i][2])
        assert_holds(json_string_value(at(game, "warnings/0")), choices[_i][2]);
}
END_TEST

START_TEST(many_missing_words_put_the_list_in_doubt) {
    install("CSW24");
    const char *text = PLAYERS CAT ">b: S 8G ...S +6 6\n>a: O H7 O. +2 12\n>b: O J8 .O +2 8\n";
    g_autoptr(json_t) game = analyse(text, ARGS(STATICALLY, "--lexicon", "CSW24"));
    assert_holds(json_string_value(at(game, "warnings/0")),
                 "3 of the 4 plays that stood are not in CSW24, so that is probably the wrong");
    g_autoptr(json_t) report =
        analyse(text, ARGS(STATICALLY, "--lexicon", "CSW24", "--player", "a"));
    assert_holds(json_string_value(at(report, "warnings/0")), "probably the wrong one");
    ck_assert(!is_probably_wrong_list(4, 2) && !is_probably_wrong_list(31, 3));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_nearest_edition_is_of_the_same_family, 0,
                        G_N_ELEMENTS(editions));
    tcase_add_loop_test(tests, the_record_comes_before_the_default, 0, G_N_ELEMENTS(choices));
    tcase_add_test(tests, many_missing_words_put_the_list_in_doubt);
}
