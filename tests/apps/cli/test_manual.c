// The manual page and the completion keep up with the program.
#include "support/program.h"

// The first group of each match.
static GPtrArray *find_all(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

START_TEST(the_manual_page_has_every_command_and_flag) {
    g_autofree char *roff = NULL;
    ck_assert(g_file_get_contents(SOURCE_ROOT "/docs/jackdaw.1", &roff, NULL, NULL));
    g_autoptr(GString) manual = g_string_new(roff);
    g_string_replace(manual, "\\-", "-", 0);
    g_auto(Finished) help = run_jackdaw(ARGS("--help"));
    *strstr(help.output, "Options:") = '\0';
    g_autoptr(GPtrArray) commands = find_all("^  ([a-z]+)  ", help.output);
    ck_assert_int_ge(commands->len, 11);
    for (guint i = 0; i < commands->len; i++) {
        g_autofree char *heading = g_strconcat(".SS \"jackdaw ", commands->pdata[i], NULL);
        assert_holds(manual->str, heading);
        g_auto(Finished) own = run_jackdaw(ARGS(commands->pdata[i], "--help"));
        g_autoptr(GPtrArray) flags = find_all("^  (--[a-z-]+)", own.output);
        for (guint j = 0; j < flags->len; j++)
            assert_holds(manual->str, (char *)flags->pdata[j]);
    }
}
END_TEST

static const struct {
    const char *typed;
    const char *offered;
} completions[] = {
    {"le", "lexis lexicon leaves"},
    {"match m", "maven"},
    {"match maven --un", "--until-decided"},
    {"--pl", "--player"},
    {"play --against ch", "champion"},
    {"match --challenge t", "triple ten_point"},
    {"lexicon e", "export"},
    {"lexicon export open", "open-english"},
    {"report --html m", ""},
};

START_TEST(bash_completes_from_the_program) {
    char script[] = "source \"$0\"; COMP_WORDS=(\"$1\" $2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                    "_jackdaw \"$1\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
                    "echo -n \"${COMPREPLY[*]}\"";
    char completion[] = SOURCE_ROOT "/scripts/jackdaw.bash";
    char *argv[] = {
        "bash", "-c", script, completion, JACKDAW_PROGRAM, (char *)completions[_i].typed, NULL};
    g_autofree char *offered = NULL;
    ck_assert(g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &offered, NULL, NULL,
                           NULL));
    ck_assert_str_eq(offered, completions[_i].offered);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_manual_page_has_every_command_and_flag);
    tcase_add_loop_test(tests, bash_completes_from_the_program, 0, G_N_ELEMENTS(completions));
}
