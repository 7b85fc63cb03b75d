#include "engine/player_spec.h"
#include "support/support.h"

START_TEST(choosing_a_player_resets_its_strategy_only) {
    g_auto(Options) options;
    options_init(&options);
    ck_assert(options_set(&options, "plies", "7", NULL));
    ck_assert(options_set(&options, "Inference", "TRUE", NULL));
    ck_assert(options_set(&options, "Seed", "9000000000", NULL));
    ck_assert(options.strategy.plies == 7 && options.strategy.inference);
    ck_assert(options_set(&options, "Player", "Greedy", NULL));
    Request request = options_request(&options);
    ck_assert(request.strategy.midgame == MIDGAME_STATIC && !request.strategy.inference);
    ck_assert_int_ne(request.strategy.plies, 7);
    ck_assert_uint_eq(request.seed, UINT64_C(9000000000));
}
END_TEST

START_TEST(a_refused_value_changes_nothing) {
    static const char *const refused[][2] = {
        {"Plies", "26"},   {"Plies", ""},      {"Threads", "2x"},   {"Seed", "-1"},
        {"Endgame", "no"}, {"Inference", "1"}, {"Lexicon", "a\nb"}, {"Nothing", "1"},
    };
    g_auto(Options) options;
    options_init(&options);
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    options_declare(before, &options);
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        GError *error = NULL;
        ck_assert(!options_set(&options, refused[i][0], refused[i][1], &error));
        assert_error(error, ERROR_BAD_OPTION, refused[i][0]);
    }
    options_declare(after, &options);
    ck_assert_str_eq(after->str, before->str);
}
END_TEST

START_TEST(a_browser_may_set_only_how_a_player_plays) {
    ck_assert(option_is_for_browser("player") && option_is_for_browser("Plies"));
    static const char *const closed[] = {"DataPath", "Lexicon",     "Leaves",
                                         "Threads",  "EndgameHash", "Nothing"};
    for (size_t i = 0; i < G_N_ELEMENTS(closed); i++)
        ck_assert_msg(!option_is_for_browser(closed[i]), "%s is open", closed[i]);
}
END_TEST

START_TEST(a_builtin_player_takes_its_settings_in_order) {
    g_autoptr(PlayerSpec) spec = player_spec_parse("Maven:Plies=3,Endgame=slowplay,Plies=2", NULL);
    ck_assert_str_eq(spec->builtin, "maven");
    ck_assert_str_eq(spec->label, "maven:Plies=3,Endgame=slowplay,Plies=2");
    g_auto(Options) options;
    options_init(&options);
    ck_assert(player_spec_apply(spec, &options, NULL));
    ck_assert(options.strategy.plies == 2 && options.strategy.endgame == ENDGAME_SLOWPLAY);
}
END_TEST

START_TEST(a_program_is_split_as_a_shell_would) {
    g_autoptr(PlayerSpec) spec =
        player_spec_parse("cmd,Style=wild,Name=rival:'/my bin/x' --player a:b=c,d $HOME", NULL);
    ck_assert_ptr_null(spec->builtin);
    ck_assert_str_eq(spec->label, "rival");
    ck_assert(g_strv_equal((const char **)spec->argv,
                           (const char *[]){"/my bin/x", "--player", "a:b=c,d", "$HOME", NULL}));
    ck_assert_int_eq(spec->setting_count, 1);
    ck_assert_str_eq(spec->settings[0].name, "Style");
    ck_assert_str_eq(spec->settings[0].value, "wild");

    g_autoptr(PlayerSpec) unnamed = player_spec_parse("cmd:bin/rival -q", NULL);
    ck_assert_str_eq(unnamed->label, "rival");
}
END_TEST

static const char *const bad_players[][2] = {
    {"", "must be one of maven"},
    {"wizard", "must be one of maven"},
    {"maven:Plies", "Option=value"},
    {"maven:Plies=0", "Plies must be"},
    {"maven:Name=", "Name needs a value"},
    {"cmd", ":COMMAND"},
    {"cmd: ", ":COMMAND"},
    {"cmd:'open", "quote"},
    {"cmd,A=b\nquit:x", "control characters"},
};

START_TEST(a_bad_player_is_explained) {
    GError *error = NULL;
    ck_assert_ptr_null(player_spec_parse(bad_players[_i][0], &error));
    assert_error(error, ERROR_BAD_OPTION, bad_players[_i][1]);
}
END_TEST

START_TEST(a_search_parameter_is_an_option_that_a_player_resets) {
    g_auto(Options) options;
    options_init(&options);
    ck_assert(options_set(&options, "hopelesserrors", "1.5", NULL));
    ck_assert(options_set(&options, "ShedBag", "9", NULL));
    const char *const refused[] = {"", "9.5", "0", "nan", "9 tiles"};
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        GError *error = NULL;
        ck_assert(!options_set(&options, "ShedBag", refused[i], &error));
        assert_error(error, ERROR_BAD_OPTION, "ShedBag must be a whole number from 1 to 100");
    }
    SearchParams params = options_request(&options).strategy.params;
    ck_assert(params.hopeless_errors == 1.5 && params.shed_bag == 9);
    ck_assert(options_set(&options, "Player", "maven", NULL));
    ck_assert_int_eq(options.strategy.params.shed_bag, default_search_params.shed_bag);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_search_parameter_is_an_option_that_a_player_resets);
    tcase_add_test(tests, choosing_a_player_resets_its_strategy_only);
    tcase_add_test(tests, a_refused_value_changes_nothing);
    tcase_add_test(tests, a_browser_may_set_only_how_a_player_plays);
    tcase_add_test(tests, a_builtin_player_takes_its_settings_in_order);
    tcase_add_test(tests, a_program_is_split_as_a_shell_would);
    tcase_add_loop_test(tests, a_bad_player_is_explained, 0, G_N_ELEMENTS(bad_players));
}
