#include "protocol/command.h"
#include "support/conversation.h"
#include "support/program.h"

#define LOWER_ROWS                                                       \
    "7F1OAKUM1/7RUINATES/3VOGIER1T2W1/7I1QAT3/4W5SAZ2/4O2ARRIBA2/4O5E4/" \
    "4LENTOUS4/4Y2O7/7M1HABILE/7C1APODE1/7OCHERED1/GRaVELED7"
#define BOARD_OF_79 "15/4NY1I7/" LOWER_ROWS
#define BOARD_OF_80 "15/4NY1I2F4/" LOWER_ROWS
#define BOARD_OF_93 "PIDGEoNS3JEUX/4NY1I2F2N1/" LOWER_ROWS

static void write_data(void) {
    scratch_write("cats.txt", "CAT\nAS\nAT\n");
    scratch_write("papas.txt", "PAPAS\n");
    scratch_write("tapas.txt", "ÑU\nOCHO\n");
    scratch_write_bytes("damaged.txt", "\x01\x02\0\0\0", 5);
    scratch_write("iberian.csv", "?,?,0,0,0\nCH,ch,9,5,0\nÑ,ñ,9,8,0\nO,o,9,1,1\nU,u,9,1,1\n");
}

// FOLDER in the transcript stands for the scratch folder.
static void assert_with_data(const char *transcript) {
    g_autoptr(GString) text = g_string_new(transcript);
    g_string_replace(text, "FOLDER", scratch_folder(), 0);
    assert_transcript(text->str);
}

static char *answer_to(Conversation *conversation, const char *lines) {
    g_auto(GStrv) commands = g_strsplit(lines, "\n", -1);
    for (char **command = commands; *command; command++)
        engine_send(conversation_engine(conversation), *command, strlen(*command));
    return conversation_drain(conversation);
}

// The lines of `go gen`, without those that hold a time.
static char *list_moves(Conversation *conversation, const char *position) {
    g_autofree char *commands = g_strdup_printf("position %s\ngo gen top all", position);
    char *answer = answer_to(conversation, commands);
    char *effort = strstr(answer, "info time");
    ck_assert_msg(effort != NULL, "%s", answer);
    *effort = '\0';
    return answer;
}

START_TEST(cross_words_are_checked) {
    assert_with_data("> setoption name DataPath value FOLDER\n"
                     "> setoption name Lexicon value cats\n"
                     "> position startpos moves 8G.CAT\n"
                     "> validate 7I.AS\n"
                     "< validity legal move 7I.AS score 6 words AS,AT phonies -\n"
                     "> validate 7G.AS\n"
                     "< validity illegal 7G.AS: AC,SA are not in cats\n");
}
END_TEST

START_TEST(a_blank_is_tried_in_every_place) {
    assert_with_data("> setoption name DataPath value FOLDER\n"
                     "> position cgp " EMPTY_BOARD " AAPS?/ 0/0 0 lex papas;\n"
                     "> go gen top all\n"
                     "< info string provenance * leaves=open-english * lexicon=papas network=none\n"
                     "< ...\n< info gen move 8D.PApAS score 18 *\n"
                     "< ...\n< info gen move 8D.pAPAS score 12 *\n"
                     "< ...\n< bestmove *\n"
                     "> judge CATS\n"
                     "< judgement valid\n");
}
END_TEST

START_TEST(a_rack_with_no_word_is_exchanged) {
    assert_transcript("> setoption name Player value greedy\n"
                      "> position startpos rack.FGKMVVW\n"
                      "> go\n< ...\n< bestmove ex.*\n");
}
END_TEST

START_TEST(exchanges_are_generated_only_from_a_bag_that_allows_them) {
    g_autoptr(Conversation) conversation = conversation_new();
    g_autofree char *six = list_moves(conversation, "cgp " BOARD_OF_80 " AIILNTT/ 0/0 0");
    g_autofree char *any = list_moves(conversation, "cgp " BOARD_OF_80 " AIILNTT/ 0/0 0 etl 1;");
    g_autofree char *seven = list_moves(conversation, "cgp " BOARD_OF_79 " AIILNTT/ 0/0 0");
    ck_assert_ptr_null(strstr(six, " ex."));
    ck_assert_ptr_nonnull(strstr(any, " ex."));
    ck_assert_ptr_nonnull(strstr(seven, " ex."));
}
END_TEST

START_TEST(earlier_positions_leave_no_trace) {
    const char *position = "startpos moves 8G.CAT G8.COW rack.EIRST";
    g_autoptr(Conversation) fresh = conversation_new();
    g_autofree char *expected = list_moves(fresh, position);
    g_autoptr(Conversation) used = conversation_new();
    g_free(list_moves(used, "cgp " BOARD_OF_79 " AIILNTT/ 0/0 0"));
    g_free(list_moves(used, "startpos moves 8G.CAT G8.COW 8G.CATS rack.EIRST"));
    g_autofree char *listed = list_moves(used, position);
    ck_assert(g_str_equal(listed, expected));
}
END_TEST

START_TEST(a_search_does_not_show_guessed_tiles_as_known) {
    assert_transcript("> position cgp " EMPTY_BOARD " AEINRST/ 0/0 0\n"
                      "> go iterations 4\n< ...\n< bestmove 8*\n"
                      "> show\n< ...\n< info string cgp " EMPTY_BOARD " AEINRST/ 0/0 0 *\n");
}
END_TEST

START_TEST(only_the_sixth_scoreless_turn_ends_an_endgame) {
    assert_transcript("> position cgp " BOARD_OF_93 " AIINTT/L 0/0 1 moves pass\n"
                      "> go gen top 1\n< ...\n< bestmove *.*\n"
                      "> position cgp " BOARD_OF_93 " AIINTT/L 0/0 5 moves pass\n"
                      "> go gen\n< info string error bad-position *\n< bestmove none\n");
}
END_TEST

START_TEST(data_options_come_in_any_order) {
    static const char *const options[] = {"DataPath value FOLDER", "Lexicon value tapas",
                                          "LetterDistribution value iberian"};
    int first = _i % 3;
    int step = 1 + _i / 3;
    g_autoptr(GString) transcript = g_string_new(NULL);
    for (int i = 0; i < 3; i++)
        g_string_append_printf(transcript, "> setoption name %s\n",
                               options[(first + i * step) % 3]);
    g_string_append(transcript, "> lexis o[ch]oñu top 2 nobonus\n"
                                "< info lexis word ÑU score 9 order 3,4\n"
                                "< info lexis word O[CH]O score 7 order 0,1,2\n"
                                "< bestword ÑU score 9 order 3,4\n");
    assert_with_data(transcript->str);
}
END_TEST

START_TEST(a_refused_lexicon_spares_the_options_beside_it) {
    assert_with_data("> setoption name Lexicon value missing\n"
                     "> setoption name Lexicon value cats\n"
                     "> setoption name Lexicon value damaged\n"
                     "> setoption name DataPath value FOLDER\n"
                     "> judge CAT DOG\n"
                     "< info string error bad-option Lexicon: *\"missing\"*FOLDER*\n"
                     "< info string error bad-option Lexicon: *damaged.txt*not a text file*\n"
                     "< judgement invalid DOG\n"
                     "> setoption name DataPath\n"
                     "> judge CAT DOG\n"
                     "< info string error bad-option DataPath: no lexicon is named \"cats\"*\n"
                     "< judgement invalid DOG\n");
}
END_TEST

START_TEST(a_position_is_read_again_when_the_options_change) {
    assert_with_data("> position startpos moves 8G.CAT\n"
                     "> setoption name DataPath value FOLDER\n"
                     "> setoption name Lexicon value cats\n"
                     "> validate 8G.CATS\n"
                     "< validity illegal 8G.CATS: CATS is not in cats\n"
                     "> setoption name Lexicon value tapas\n"
                     "> setoption name LetterDistribution value iberian\n"
                     "> show\n< info string error bad-move move 1, *not a tile in iberian\n"
                     "> show\n< info string error no-position *\n");
}
END_TEST

START_TEST(an_unknown_name_is_reported_at_the_end_of_input) {
    g_autoptr(Conversation) conversation = conversation_new();
    g_autofree char *answer = answer_to(conversation, "setoption name Board value round");
    ck_assert(g_str_has_prefix(answer, "info string error bad-option Board: no board is named"));
}
END_TEST

static char *shown_cgp(Conversation *conversation, const char *position) {
    g_autofree char *commands = g_strdup_printf("position %s\nshow", position);
    g_autofree char *answer = answer_to(conversation, commands);
    const char *cgp = strstr(answer, "info string cgp ");
    ck_assert_msg(cgp, "%s", answer);
    return g_strchomp(g_strdup(cgp + strlen("info string ")));
}

START_TEST(what_show_writes_is_the_same_position_under_other_options) {
    g_autoptr(Conversation) writer = conversation_new();
    g_autoptr(Conversation) reader = conversation_new();
    g_free(answer_to(writer, "setoption name Board value standard21"));
    g_autofree char *cgp = shown_cgp(writer, "startpos moves 11J.CAT 11J.CATS rack.EEEEEEE");
    assert_holds(cgp, " ld english_super; bdn standard21; lm 11J.CATS; lt 11J.(CAT)S;");
    g_autofree char *again = shown_cgp(reader, cgp);
    ck_assert_str_eq(again, cgp);
}
END_TEST

START_TEST(the_last_play_of_any_position_reads_back) {
    const Setup *setup = standard_setup();
    static const char *const moves[] = {"8G.CAT",        "9H.HO",   "8G.CATS",
                                        "J8.SWAp",       "ex.3",    "7H.ED.DE.5.0",
                                        "phony.11J.pIZ", "H6.YEAH", "ex.AB"};
    View view = view_start(&setup->rules);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        apply_moves(&view, moves[i]);
        g_autoptr(GString) cgp = g_string_new(NULL);
        cgp_write_whole(cgp, &view, DEFAULT_LEXICON);
        View again = view_of(cgp->str);
        ck_assert_msg(again.has_last_turn && again.last_turn.upheld == view.last_turn.upheld &&
                          move_equal(&again.last_turn.move, &view.last_turn.move),
                      "%s", cgp->str);
    }
}
END_TEST

// Each is as long as a line may be.
static void send_often(Conversation *conversation, const char *start, int times) {
    g_autofree char *line = g_strdup_printf("%-*s", MAX_LINE_BYTES, start);
    for (int i = 0; i < times; i++)
        engine_send(conversation_engine(conversation), line, MAX_LINE_BYTES);
}

enum { LINES_THAT_FIT = (MAX_WAITING_MB << 20) / (2 * MAX_LINE_BYTES) };

START_TEST(lines_that_overflow_a_long_search_are_refused_in_their_turn) {
    g_autoptr(Conversation) conversation = conversation_new();
    send_often(conversation, "position startpos rack.EJKOR", 1);
    send_often(conversation, "go gen top 1 infinite", 1);
    send_often(conversation, "debug", LINES_THAT_FIT + 7);
    g_autofree char *answer = answer_to(conversation, "go\ngo\nisready\nstop");
    ck_assert_msg(g_pattern_match_simple("*bad-input 32 MB of commands are waiting*readyok\n*"
                                         "bestmove 8D.JOKER\n"
                                         "info string error bad-input 9 lines were dropped*\n"
                                         "bestmove none\nbestmove none\n",
                                         answer),
                  "%s", answer);
    conversation_follow(conversation, "end", "> show\n< info string error no-position *\n");
}
END_TEST

// The refused `go` waits behind a search, so it is the thinker that answers it.
START_TEST(readyok_waits_its_turn_once_a_go_has_been_refused) {
    g_autoptr(Conversation) conversation = conversation_new();
    for (int round = 0; round < 100; round++)
        conversation_follow(conversation, "round",
                            "> position startpos rack.AEINRST\n"
                            "> go sim iterations 1 top 1\n"
                            "> go endgame\n"
                            "< ...\n"
                            "< bestmove *\n"
                            "< info string error unsupported-mode *\n"
                            "> judge cat\n"
                            "> isready\n"
                            "< bestmove none\n"
                            "< judgement *\n"
                            "< readyok\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, write_data, NULL);
    tcase_add_test(tests, cross_words_are_checked);
    tcase_add_test(tests, a_blank_is_tried_in_every_place);
    tcase_add_test(tests, a_rack_with_no_word_is_exchanged);
    tcase_add_test(tests, exchanges_are_generated_only_from_a_bag_that_allows_them);
    tcase_add_test(tests, earlier_positions_leave_no_trace);
    tcase_add_test(tests, a_search_does_not_show_guessed_tiles_as_known);
    tcase_add_test(tests, only_the_sixth_scoreless_turn_ends_an_endgame);
    tcase_add_loop_test(tests, data_options_come_in_any_order, 0, 6);
    tcase_add_test(tests, a_refused_lexicon_spares_the_options_beside_it);
    tcase_add_test(tests, a_position_is_read_again_when_the_options_change);
    tcase_add_test(tests, an_unknown_name_is_reported_at_the_end_of_input);
    tcase_add_test(tests, what_show_writes_is_the_same_position_under_other_options);
    tcase_add_test(tests, the_last_play_of_any_position_reads_back);
    tcase_add_test(tests, lines_that_overflow_a_long_search_are_refused_in_their_turn);
    tcase_add_test(tests, readyok_waits_its_turn_once_a_go_has_been_refused);
}
