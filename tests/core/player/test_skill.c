// Players below full strength.
#include "notation/tiles.h"
#include "player/skill.h"
#include "support/thinking.h"

static Request at_skill(const char *player, int skill) {
    Request request = request_of(player, MODE_AUTO);
    request.strategy.skill = skill;
    return request;
}

static bool knows(const Familiarity *familiarity, int skill, const char *text) {
    Word word;
    ck_assert(word_parse(standard_setup()->rules.alphabet, text, &word));
    return vocabulary_has(skill_level(skill)->vocabulary, familiarity, &word);
}

START_TEST(ordinary_words_come_before_odd_ones) {
    g_autofree Familiarity *familiarity =
        familiarity_study(NULL, standard_setup()->knowledge.lexicon);
    const char *ordinary[] = {"IN",  "TO",   "RED",  "THE",   "BOX",
                              "JAM", "FISH", "BOOK", "BOOKS", "MASTER"};
    const char *odd[] = {"XU", "ZEX", "VROT", "JYNX", "NIQAB", "SYZYGY", "PIROJKI"};
    for (size_t i = 0; i < G_N_ELEMENTS(ordinary); i++)
        ck_assert_msg(knows(familiarity, 1, ordinary[i]), "%s", ordinary[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(odd); i++)
        ck_assert_msg(!knows(familiarity, 6, odd[i]), "%s", odd[i]);
}
END_TEST

typedef struct {
    const Familiarity *familiarity;
    int words[MAX_SIZE + 1];
    int known[FULL_SKILL][MAX_SIZE + 1];
} Census;

static void count_known(void *context, const Tile *letters, int length) {
    Census *census = context;
    Word word = {.length = length};
    memcpy(word.tiles, letters, (size_t)length);
    census->words[length]++;
    bool was_known = false;
    for (int skill = 1; skill < FULL_SKILL; skill++) {
        bool is_known = vocabulary_has(skill_level(skill)->vocabulary, census->familiarity, &word);
        if (was_known && !is_known)
            ck_abort_msg("level %d forgot a word", skill);
        census->known[skill][length] += is_known;
        was_known = is_known;
    }
}

START_TEST(each_level_adds_words_and_knows_more_of_the_short_ones) {
    const Lexicon *lexicon = standard_setup()->knowledge.lexicon;
    g_autofree Familiarity *familiarity = familiarity_study(NULL, lexicon);
    Census census = {.familiarity = familiarity};
    lexicon_each_word_up_to(lexicon, 6, count_known, &census);
    for (int skill = 1; skill < FULL_SKILL; skill++) {
        const int *known = census.known[skill];
        ck_assert_int_gt(known[6], census.known[skill - 1][6]);
        ck_assert_int_gt(100 * known[3] / census.words[3], 100 * known[6] / census.words[6]);
    }
}
END_TEST

static void assert_is_known(const Familiarity *familiarity, int skill, const View *view,
                            const Move *play) {
    Word words[MAX_WORDS_PER_PLAY];
    ck_assert(!move_is_phony(standard_setup()->knowledge.lexicon, &view->position.board, play));
    for (int i = play_words(&view->position.board, play, words) - 1; i >= 0; i--)
        ck_assert(vocabulary_has(skill_level(skill)->vocabulary, familiarity, &words[i]));
}

// Both seats are at that level. Returns their points together.
static int play_game(Player *player, const Familiarity *familiarity, int skill, uint64_t seed) {
    const Setup *setup = standard_setup();
    Request request = at_skill("greedy", skill);
    OpenGame game;
    for (open_game_start(&game, &setup->rules, seed); !open_game_is_over(&game);) {
        View view = open_game_view(&game);
        Move move = player_think(player, &setup->knowledge, &view, &request).move;
        ck_assert_int_eq(position_check(&view.rules, &game.view.position, &(Turn){.move = move}),
                         FAULT_NONE);
        if (move.kind == MOVE_PLAY)
            assert_is_known(familiarity, skill, &view, &move);
        ck_assert(move.kind != MOVE_PASS || view.position.bag < view.rules.exchange_minimum);
        open_game_play(&game, &move);
    }
    return game.view.position.scores[0] + game.view.position.scores[1];
}

START_TEST(games_use_known_words_only_and_score_more_at_a_higher_level) {
    g_autofree Familiarity *familiarity =
        familiarity_study(NULL, standard_setup()->knowledge.lexicon);
    Player *player = player_new();
    int lower = 0;
    for (int skill = 1; skill < FULL_SKILL; skill += 4) {
        int points = 0;
        for (uint64_t seed = 1; seed <= 3; seed++)
            points += play_game(player, familiarity, skill, seed);
        ck_assert_int_gt(points, lower);
        lower = points;
    }
    player_free(player);
}
END_TEST

START_TEST(a_level_is_the_same_move_for_any_player_and_varies_with_the_seed) {
    View view = self_play_view(5, 60);
    Move usual = think(&view, at_skill("greedy", 4))->decision.move;
    ck_assert(move_equal(&usual, &think(&view, request_of("casual", MODE_AUTO))->decision.move));
    ck_assert(move_equal(&usual, &think(&view, at_skill("champion", 4))->decision.move));
    Request request = at_skill("greedy", 4);
    do
        ck_assert_uint_lt(request.seed++, 20);
    while (move_equal(&usual, &think(&view, request)->decision.move));
}
END_TEST

START_TEST(analysis_and_named_moves_ignore_the_level) {
    View view = view_of(EMPTY_BOARD " ?AGSYYZ/ 0/0 0");
    Move best = think(&view, request_of("greedy", MODE_GEN))->decision.move;
    Request request = request_of("beginner", MODE_AUTO);
    ck_assert(!move_equal(&best, &think(&view, request)->decision.move));
    ck_assert(move_equal(&best, &think(&view, request_of("beginner", MODE_GEN))->decision.move));
    MoveList named = moves_of(&view, "8D.SYZYGy");
    request.limits = (Limits){.only_moves = named};
    assert_move(&view, &think(&view, request)->decision.move, "8D.SYZYGy");
    request.limits = (Limits){.extra_moves = named};
    assert_move(&view, &think(&view, request)->decision.move, "8D.SYZYGy");
    move_list_free(&named);
}
END_TEST

// With one word in the list, it is known, and is played however hard it is to see.
START_TEST(a_turn_is_given_up_only_if_no_play_is_known) {
    Knowledge knowledge = standard_setup()->knowledge;
    knowledge.lexicon = lexicon_of(standard_setup()->rules.alphabet, "JUKEBOX");
    Request request = request_of("beginner", MODE_AUTO);
    View view = view_of(EMPTY_BOARD " ??BEJKU/ 0/0 0");
    ck_assert(move_is_bingo(&think_with(&knowledge, &view, request)->decision.move));
    view = view_of(EMPTY_BOARD " AEINRST/ 0/0 0");
    ck_assert_int_eq(think_with(&knowledge, &view, request)->decision.move.kind, MOVE_EXCHANGE);
}
END_TEST

START_TEST(it_plays_on_where_an_exchange_could_end_the_game) {
    Request request = request_of("club", MODE_AUTO);
    View view = view_of(EMPTY_BOARD " IIINUUU/ 0/100 0");
    ck_assert_int_eq(think(&view, request)->decision.move.kind, MOVE_EXCHANGE);
    for (view.position.scoreless_turns = 4; view.position.scoreless_turns < 6;
         view.position.scoreless_turns++)
        ck_assert_int_eq(think(&view, request)->decision.move.kind, MOVE_PLAY);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, ordinary_words_come_before_odd_ones);
    tcase_add_test(tests, each_level_adds_words_and_knows_more_of_the_short_ones);
    tcase_add_test(tests, games_use_known_words_only_and_score_more_at_a_higher_level);
    tcase_add_test(tests, a_level_is_the_same_move_for_any_player_and_varies_with_the_seed);
    tcase_add_test(tests, analysis_and_named_moves_ignore_the_level);
    tcase_add_test(tests, a_turn_is_given_up_only_if_no_play_is_known);
    tcase_add_test(tests, it_plays_on_where_an_exchange_could_end_the_game);
}
