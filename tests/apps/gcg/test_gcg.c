// Reading GCG records, and playing them through.
#include "base/memory.h"
#include "gcg/replay.h"
#include "gcg/write.h"
#include "player/player.h"
#include "support/support.h"

#define PLAYERS "#player1 a Ann Lee\n#player2 b Bo\n"

// It exchanges, passes and, where the rules allow, misspells and challenges.
static Move wayward_move(Player *player, const Game *game, Random *random) {
    const View *view = game_view(game);
    int whim = random_below(random, 8);
    if (whim < 2 && view_may_challenge(view))
        return (Move){.kind = MOVE_CHALLENGE};
    if (whim == 2 || game_awaits_last_word(game))
        return move_pass();
    Rack some = rack_subset(view_rack(view), 5);
    if (whim == 3 && exchange_limit(&view->rules, view->position.bag))
        return move_exchange(&some);
    Request request = {.threads = 1};
    Move move = player_think(player, &standard_setup()->knowledge, view, &request).move;
    if (whim == 4 && move.kind == MOVE_PLAY && view->rules.challenge != CHALLENGE_VOID)
        random_shuffle(random, move.tiles, move.count);
    return move;
}

// Returns the view from which each entry was played.
static GArray *play_wayward_game(Game *game, const Rules *rules, uint64_t seed) {
    GArray *views = g_array_new(FALSE, FALSE, sizeof(View));
    Random random = {seed};
    Player *player = player_new();
    Bag bag = bag_shuffled(rules->alphabet, seed);
    game_start(game, rules, standard_setup()->knowledge.lexicon, &bag,
               (TimeControl){.initial_ms = 1000});
    game_clock_press(&game->clocks[seed % 2], 2 * NS_PER_SECOND);
    while (!game->ending) {
        View view = *game_view(game);
        Move move = wayward_move(player, game, &random);
        ck_assert(game_move(game, &move, NULL));
        if ((int)views->len < game_length(game))
            g_array_append_val(views, view);
    }
    player_free(player);
    return views;
}

static bool same_turn(const Turn *a, const Turn *b) {
    return move_equal(&a->move, &b->move) && a->move.score == b->move.score &&
           a->withdrawn == b->withdrawn && a->upheld == b->upheld && a->bonus == b->bonus &&
           a->costs_a_turn == b->costs_a_turn;
}

static bool same_view(const View *a, const View *b) {
    return view_hash(a) == view_hash(b) && a->position.bag == b->position.bag &&
           a->position.scoreless_turns == b->position.scoreless_turns &&
           same_turn(&a->last_turn, &b->last_turn);
}

static void assert_reads_back(const Game *game, const GArray *views) {
    const Rules *rules = &game_view(game)->rules;
    g_autoptr(GString) text = g_string_new(NULL);
    gcg_write(text, game, &(GcgLabels){{"Ann: <b>\n>x", "Zoë"}, "A title", .note = "The end"});
    g_autoptr(GError) error = NULL;
    g_autoptr(GcgRecord) record = gcg_read(text->str, rules, &error);
    g_autoptr(GArray) turns = record ? gcg_replay(record, rules, &error) : NULL;
    ck_assert_msg(turns, "%s", error->message);
    ck_assert_str_eq(record->names[1], "Zoë");
    ck_assert_str_eq(record->title, "A title");
    ck_assert_str_eq(record->lexicon, DEFAULT_LEXICON);
    ck_assert_int_eq(turns->len, game_length(game));
    for (int index = 0; index < game_length(game); index++) {
        const ReplayedTurn *replayed = &g_array_index(turns, ReplayedTurn, index);
        if (!same_turn(&replayed->turn, &game_turn(game, index)->turn) ||
            !same_view(&replayed->view, &g_array_index(views, View, index)))
            ck_abort_msg("turn %d differs in:\n%s", index + 1, text->str);
    }
    int totals[2] = {0};
    for (int index = 0; gcg_event(record, index); index++)
        totals[gcg_event(record, index)->player] += gcg_event(record, index)->score;
    for (int seat = 0; seat < 2; seat++)
        ck_assert_int_eq(totals[seat], game_final_score(game, seat));
}

START_TEST(what_is_written_reads_back) {
    Rules rules = standard_setup()->rules;
    rules.challenge = (ChallengeRule)_i;
    g_autoptr(Game) game = game_new();
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(GArray) views = play_wayward_game(game, &rules, seed);
        assert_reads_back(game, views);
    }
}
END_TEST

START_TEST(other_writers_spellings_are_read) {
    const char *text = PLAYERS "#style plain\n"
                               ">b:\tTAC  8g CAT +11 11 and a remark\n"
                               "#note one\n\ntwo\n"
                               ">b: UNKNOWN (challenge) +5 16\n"
                               ">a: -4 +0 0\n"
                               ">b: 8G (CAT)s +5 21";
    const Rules *rules = &standard_setup()->rules;
    g_autoptr(GcgRecord) record = gcg_read(text, rules, NULL);
    ck_assert_str_eq(record->names[0], "Ann Lee");
    ck_assert_str_eq(gcg_event(record, 0)->note, "one\ntwo");
    ck_assert_int_eq(gcg_event(record, 0)->score, 11);
    ck_assert_int_eq(gcg_event(record, 0)->turn.move.score, 10);
    g_autoptr(GArray) turns = gcg_replay(record, rules, NULL);
    ck_assert_int_eq(turns->len, 3);
    const ReplayedTurn *last = &g_array_index(turns, ReplayedTurn, 2);
    assert_move(&last->view, &last->turn.move, "8G.CATs");
    ck_assert_int_eq(position_spread(&last->view.position), 15);
}
END_TEST

static const char *const bad_records[][2] = {
    {">", "line 3: an event starts with"},
    {">c: A - +0 0", "is named \"c\""},
    {">a: CAT", "has no move"},
    {">a: CAT 8G CAT ten 10", "the score"},
    {">a: CAT 8Z CAT +10 10", "off the board"},
    {">a: CAT -- -10 0", "must follow"},
    {">a: (QV +28 28", "not closed"},
    {">a: CAT 1A CAT +15 15", "line 3: "},
    {">a: CAT - +0 0\n>a: CAT 8G CAT +10 10", "line 4: it is the other player's turn"},
    {">b: ANS @-64 drop +44", "line 3: \"@-64\" is not a square"},
    {">a: CAT 8G CA", "the score"},
    {">a: CAT 8G CA. +8 8", "a dot where the board has no tile"},
    {">a: CAT 8G CA.AC.5.1 +8 8", "a dot where the board has no tile"},
    {">a: CAT 8N CAT +8 8", "runs off the board"},
    {">a: CAT 8G CAT +10 1O", "the total"},
    {">a: ĄB - +0 0", "\"Ą\" is not a tile"},
    {">a: -AEIOUAEI +0 0", "at most 7"},
    {"#player3 c Cy", "two players"},
    {"#player2 a Another", "both players"},
    {">a: - +0 0\n" PLAYERS, "line 4: player 1 is named again"},
};

START_TEST(a_bad_record_is_refused_with_its_line) {
    const Rules *rules = &standard_setup()->rules;
    g_autofree char *text = g_strconcat(PLAYERS, bad_records[_i][0], NULL);
    GError *error = NULL;
    g_autoptr(GcgRecord) record = gcg_read(text, rules, &error);
    ck_assert(!record || !gcg_replay(record, rules, &error));
    assert_error(error, ERROR_BAD_INPUT, bad_records[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, what_is_written_reads_back, 0, CHALLENGE_RULES);
    tcase_add_test(tests, other_writers_spellings_are_read);
    tcase_add_loop_test(tests, a_bad_record_is_refused_with_its_line, 0, COUNT_OF(bad_records));
}
