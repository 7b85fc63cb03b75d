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

// From a heading of the manual page to the next, with plain hyphens.
static char *manual_section(const char *heading) {
    g_autofree char *roff = read_text(SOURCE_ROOT, "docs/jackdaw.1");
    g_autoptr(GString) manual = g_string_new(roff);
    g_string_replace(manual, "\\-", "-", 0);
    g_autofree char *pattern = g_strdup_printf("^(\\.S[HS] \"?%s\\b(?s:.*?))^\\.S[HS] ", heading);
    g_autoptr(GPtrArray) sections = find_all(pattern, manual->str);
    ck_assert_msg(sections->len == 1, "the manual has %u sections for %s", sections->len, heading);
    return g_strdup(sections->pdata[0]);
}

// Those that have an entry, and not only a mention.
static GPtrArray *flags_in_manual(const char *heading) {
    g_autofree char *section = manual_section(heading);
    g_autoptr(GPtrArray) tags = find_all("^\\.TP\n(.*)", section);
    g_ptr_array_add(tags, NULL);
    g_autofree char *all_tags = g_strjoinv(" ", (char **)tags->pdata);
    return find_all("(--[a-z][a-z-]*)", all_tags);
}

static GPtrArray *flags_in_help(const char *command) {
    g_auto(Finished) help = run_jackdaw(ARGS(command, "--help"));
    GPtrArray *flags = find_all("^  (?:-., )?(--[a-z-]+)", help.output);
    ck_assert_uint_gt(flags->len, 0);
    return flags;
}

static bool lists(GPtrArray *flags, const char *flag) {
    return g_ptr_array_find_with_equal_func(flags, flag, g_str_equal, NULL);
}

static void assert_manual_agrees_with_help(const char *command, GPtrArray *common) {
    g_autofree char *heading = g_strconcat("jackdaw ", command, NULL);
    g_autoptr(GPtrArray) documented = flags_in_manual(heading);
    g_autoptr(GPtrArray) taken = flags_in_help(command);
    for (guint i = 0; i < taken->len; i++) {
        const char *flag = taken->pdata[i];
        ck_assert_msg(lists(documented, flag) || lists(common, flag),
                      "the manual lacks %s under %s", flag, command);
    }
    for (guint i = 0; i < documented->len; i++) {
        const char *flag = documented->pdata[i];
        ck_assert_msg(lists(taken, flag), "%s does not take the manual's %s", command, flag);
    }
}

START_TEST(the_manual_page_has_each_flag_under_its_command) {
    g_auto(Finished) help = run_jackdaw(ARGS("--help"));
    *strstr(help.output, "Options:") = '\0';
    g_autoptr(GPtrArray) commands = find_all("^  ([a-z]+)  ", help.output);
    g_autoptr(GPtrArray) common = flags_in_manual("OPTIONS");
    ck_assert_int_ge(commands->len, 11);
    for (guint i = 0; i < commands->len; i++)
        assert_manual_agrees_with_help(commands->pdata[i], common);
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
    {"match --overtime l", "loss"},
    {"match --sp", "--sprt"},
    {"tune gr", "greedy"},
    {"tune greedy --pa", "--param"},
    {"words a", "anagram"},
    {"lexicon default open", "open-english"},
    {"lexicon e", "export"},
    {"lexicon export open", "open-english"},
    {"report --html m", ""},
    {"analyze --player m", ""},
};

START_TEST(bash_completes_from_the_program) {
    char script[] = "source \"$0\"; COMP_WORDS=(\"$1\" $2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                    "_jackdaw \"$1\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\" &&"
                    "echo -n \"${COMPREPLY[*]}\"";
    char completion[] = SOURCE_ROOT "/scripts/jackdaw.bash";
    char *argv[] = {
        "bash", "-c", script, completion, JACKDAW_PROGRAM, (char *)completions[_i].typed, NULL};
    g_autofree char *offered = NULL;
    int status = -1;
    ck_assert(g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &offered, NULL,
                           &status, NULL));
    ck_assert_int_eq(status, 0);
    ck_assert_str_eq(offered, completions[_i].offered);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_manual_page_has_each_flag_under_its_command);
    tcase_add_loop_test(tests, bash_completes_from_the_program, 0, G_N_ELEMENTS(completions));
}
