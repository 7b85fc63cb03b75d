// An engine that goes on from earlier positions must answer as one that has never seen them.
#include "notation/moves.h"
#include "support/conversation.h"

enum { GAMES = MAX_GAMES_AT_ONCE + 2, STEPS = 250 };

static const char *const starts[] = {
    "position startpos moves",
    "position cgp " EMPTY_BOARD " / 0/0 0 moves",
    "position cgp " EMPTY_BOARD " / 10/20 0 bb 35; moves",
    "position cgp " EMPTY_BOARD " / 0/0 0 strange; moves",
    "POSITION\u00A0startpos\tMoves",
};

static const char *const options[] = {
    "setoption name ChallengeRule value double", "setoption name ChallengeRule value void",
    "setoption name Leaves value none",          "setoption name Leaves value open-english",
    "setoption name Player value plodder",       "setoption name Player value greedy",
    "setoption name Board value round",
};

// What may come straight after the moves so far, in place of a rack.
static const char *const mishaps[] = {
    "S rack.A", " 1A.ZZZ rack.A", " rack.A pass", " rack.A aside", " rack.ZZ", " rack.1", "",
};

typedef struct {
    OpenGame game;
    GString *line;
} FollowedGame;

#define PICK(random, items) ((items)[random_below(random, G_N_ELEMENTS(items))])

static void start_game(FollowedGame *followed, Random *random) {
    open_game_start(&followed->game, &standard_setup()->rules, random_below(random, 1000));
    g_string_assign(followed->line, PICK(random, starts));
}

// Without the line that holds a time.
static char *answer_to(Conversation *conversation, const char *lines) {
    g_auto(GStrv) commands = g_strsplit(lines, "\n", -1);
    for (char **command = commands; *command; command++)
        engine_feed(conversation_engine(conversation), *command, strlen(*command));
    char *answer = conversation_drain(conversation);
    char *effort = strstr(answer, "info time");
    const char *rest = effort ? strchr(effort, '\n') : NULL;
    if (rest)
        memmove(effort, rest, strlen(rest) + 1);
    return answer;
}

static char *question_on(const FollowedGame *followed, const char *ending) {
    GString *lines = g_string_new(followed->line->str);
    const View *view = &followed->game.view;
    if (ending)
        g_string_append(lines, ending);
    else
        rack_write(g_string_append(lines, " rack."), view->rules.alphabet, view_rack(view));
    return g_string_free(g_string_append(lines, "\nshow\ngo gen top 3"), FALSE);
}

static void make_best_move(FollowedGame *followed, const char *answer) {
    const char *best = strstr(answer, "bestmove ");
    ck_assert_msg(best, "%s", answer);
    g_autofree char *text = g_strchomp(g_strdup(best + strlen("bestmove ")));
    Turn turn = turn_of(&followed->game.view, text);
    open_game_play(&followed->game, &turn.move);
    g_string_append_printf(followed->line, " %s", text);
}

START_TEST(going_on_from_a_position_is_the_same_as_reading_it_afresh) {
    Random random = random_stream(17, _i);
    int game_count = _i == 0 ? 3 : GAMES;
    FollowedGame games[GAMES];
    for (int i = 0; i < game_count; i++) {
        games[i].line = g_string_new(NULL);
        start_game(&games[i], &random);
    }
    g_autoptr(Conversation) follower = conversation_new();
    g_autoptr(Conversation) forgetter = conversation_new();
    for (int step = 0; step < STEPS; step++) {
        FollowedGame *followed = &games[random_below(&random, game_count)];
        const char *mishap = random_below(&random, 5) ? NULL : PICK(&random, mishaps);
        const char *option = random_below(&random, 15) ? "" : PICK(&random, options);
        g_autofree char *question = question_on(followed, mishap);
        g_autofree char *lines = g_strjoin("\n", option, question, NULL);
        // No line goes on from one with other spaces before it.
        g_autofree char *unlike = g_strdup_printf("%s\n%*s%s", option, step, "", question);
        g_autofree char *answer = answer_to(follower, lines);
        g_autofree char *expected = answer_to(forgetter, unlike);
        ck_assert_msg(g_str_equal(answer, expected), "%s\ngave\n%.1500s\nand not\n%.1500s", lines,
                      answer, expected);
        if (!mishap)
            make_best_move(followed, answer);
        if (open_game_is_over(&followed->game))
            start_game(followed, &random);
    }
    for (int i = 0; i < game_count; i++)
        g_string_free(games[i].line, TRUE);
}
END_TEST

START_TEST(a_rack_before_any_move_still_splits_the_last_tiles) {
    const char *start = "position cgp PIDGEoNS3JEUX/4NY1I2F2N1/7F1OAKUM1/7RUINATES/3VOGIER1T2W1/"
                        "7I1QAT3/4W5SAZ2/4O2ARRIBA2/4O5E4/4LENTOUS4/4Y2O7/7M1HABILE/7C1APODE1/"
                        "7OCHERED1/GRaVELED7 / 0/0 0 moves";
    g_autofree char *transcript = g_strdup_printf(
        "> %s rack.L\n> %s rack.AIINTT\n> show\n< ...\n< info string cgp * AIINTT/L *\n", start,
        start);
    assert_transcript(transcript);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, going_on_from_a_position_is_the_same_as_reading_it_afresh, 0, 3);
    tcase_add_test(tests, a_rack_before_any_move_still_splits_the_last_tiles);
}
