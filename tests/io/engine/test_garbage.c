// Sends the engine good lines that have been damaged at random.
#include "base/memory.h"
#include "protocol/command.h"
#include "support/conversation.h"

static const char *const positions[] = {
    "position startpos moves 8G.CAT ex.4 G8.COW.COW.5.0 phony.8G.CATZ rack.AEIRST?",
    "position cgp " EMPTY_BOARD " AEINRST/QZ 10/-3 2 bb 35; cr double; etl 1; mcnz 4; lm pass;",
    "position cgp PIDGEoNS3JEUX/4NY1I2F2N1/7F1OAKUM1/7RUINATES/3VOGIER1T2W1/7I1QAT3/4W5SAZ2/"
    "4O2ARRIBA2/4O5E4/4LENTOUS4/4Y2O7/7M1HABILE/7C1APODE1/7OCHERED1/GRaVELED7 / 457/413 0 "
    "lm 15A.GRaVELED; rack.AIINTT",
};

static const char *const others[] = {
    "go gen top 3",
    "go 1time 50 2time 50 1inc 1 2inc 1 depth 2",
    "go sim iterations 3 stopcondition 95 useinference searchmoves pass ex.A alsosearchmoves ex.E",
    "go endgame firstwin infinite",
    "go peg movetime 1",
    "go infer",
    "lexis ned?ize 11@-#1 top 3 nobonus",
    "judge cat [CH]at ñu",
    "validate 8G.(CAT)S.S.0.1",
    "setoption name Plies value 2",
    "setoption name ChallengeRule value five_point",
    "setoption name Leaves value none",
    "show",
    "isready",
    "ucginewgame",
};

static void damage(GString *line, Random *random) {
    static const char likely[] = " ./;?-[]()0123456789AQZaz@#\t\r\033";
    int place = random_below(random, (int)line->len + 1);
    int span = min_int(1 + random_below(random, 6), (int)line->len - place);
    switch (random_below(random, 8)) {
    case 0:
        g_string_truncate(line, (gsize)place);
        break;
    case 1:
        g_string_insert_c(line, place, (char)random_below(random, 256));
        break;
    case 2:
    case 3:
        g_string_erase(line, place, span);
        break;
    case 4:
        g_string_insert_len(line, place, line->str + place, span);
        break;
    default:
        g_string_erase(line, place, min_int(span, 1));
        g_string_insert_c(line, place, likely[random_below(random, sizeof likely - 1)]);
    }
}

static GString *damaged_line(const char *const *lines, int count, Random *random) {
    GString *line = g_string_new(lines[random_below(random, count)]);
    for (int blows = random_below(random, 3); blows > 0; blows--)
        damage(line, random);
    return line;
}

static CommandKind send_line(Conversation *conversation, const char *line, size_t size) {
    engine_send(conversation_engine(conversation), line, size);
    g_autoptr(Command) command = command_parse(line, size);
    return command ? command->kind : COMMAND_UNKNOWN;
}

static void send_text(Conversation *conversation, const char *line) {
    send_line(conversation, line, strlen(line));
}

static bool is_clean(const char *line) {
    for (const char *next = line; *next; next++)
        if (g_ascii_iscntrl(*next))
            return false;
    return g_utf8_validate(line, -1, NULL);
}

START_TEST(every_go_gets_one_bestmove_and_every_line_is_clean) {
    Random random = random_stream(1, (uint64_t)_i);
    g_autoptr(Conversation) conversation = conversation_new();
    int unanswered = 0;
    for (int i = 0; i < 1500; i++) {
        g_autoptr(GString) line = random_below(&random, 4)
                                      ? damaged_line(others, COUNT_OF(others), &random)
                                      : damaged_line(positions, COUNT_OF(positions), &random);
        unanswered += send_line(conversation, line->str, line->len) == COMMAND_GO;
        if (random_below(&random, 4) == 0)
            send_text(conversation, "stop");
    }
    send_text(conversation, "stop");
    ck_assert_int_gt(unanswered, 100);
    g_autofree char *answer = conversation_drain(conversation);
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    for (char **line = lines; *line; line++) {
        unanswered -= g_str_has_prefix(*line, "bestmove ");
        if (!is_clean(*line))
            ck_abort_msg("an unclean line: %s", *line);
    }
    ck_assert_int_eq(unanswered, 0);
}
END_TEST

START_TEST(a_damaged_position_never_leaves_the_old_one) {
    Random random = random_stream(2, 0);
    g_autoptr(Conversation) conversation = conversation_new();
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) line = damaged_line(positions, COUNT_OF(positions), &random);
        send_text(conversation, "position cgp " EMPTY_BOARD " / 7654/4567 0");
        CommandKind kind = send_line(conversation, line->str, line->len);
        send_text(conversation, "show");
        g_autofree char *answer = conversation_drain(conversation);
        if (kind != COMMAND_POSITION)
            continue;
        bool is_refused = strstr(answer, "info string error bad-");
        refused += is_refused;
        if (strstr(answer, "7654/4567") || is_refused != !!strstr(answer, "error no-position"))
            ck_abort_msg("after \"%s\": %s", line->str, answer);
    }
    ck_assert_int_gt(refused, 500);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_go_gets_one_bestmove_and_every_line_is_clean, 0, 3);
    tcase_add_test(tests, a_damaged_position_never_leaves_the_old_one);
}
