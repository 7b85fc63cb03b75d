// The judge of luck, at each place where it could be biased.
#include <math.h>

#include "luck/luck.h"
#include "player/player.h"
#include "support/support.h"

#define CAT_BOARD "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"

typedef struct {
    Game *game;
    LuckJudge *judge;
    Player *player;
    const Knowledge *knowledge; // the judge's
} Fixtures;

static Fixtures table;

static void set_table(void) {
    table = (Fixtures){game_new(), luck_judge_new(), player_new(), &network_setup()->knowledge};
}

static void clear_table(void) {
    game_free(table.game);
    luck_judge_free(table.judge);
    player_free(table.player);
}

static void deal(const char *cgp, uint64_t seed) {
    View start = view_of(cgp);
    game_set_up(table.game, &start, standard_setup()->knowledge.lexicon);
    Bag bag = game_shuffle(table.game, seed);
    game_deal(table.game, &bag);
}

static void make(Move move) {
    if (!game_move(table.game, &move, NULL))
        ck_abort_msg("a move was refused");
}

static Move static_move(void) {
    Request request = {
        .strategy = {MIDGAME_STATIC, ENDGAME_STATIC, .params = default_search_params},
        .threads = 1};
    return player_think(table.player, &standard_setup()->knowledge, game_view(table.game), &request)
        .move;
}

// The word `best` is the mover's static move.
static void play(const char *moves) {
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++) {
        Turn turn = {.move = move_pass()};
        const View *view = game_view(table.game);
        if (g_str_equal(*word, "best"))
            turn.move = static_move();
        else if (!turn_parse(&view->rules, &view->position.board, *word, &turn, NULL))
            ck_abort_msg("%s cannot be read", *word);
        make(turn.move);
    }
}

static Luck luck_of(int seat, uint64_t seed) {
    Luck seats[2];
    luck_of_game(table.judge, table.knowledge, table.game, seed, seats);
    return seats[seat];
}

static bool is_same(Luck a, Luck b) {
    return a.wins == b.wins && a.points == b.points;
}

static bool holds_one_of(int seat, const char *tiles) {
    Rack wanted = rack_of(tiles);
    return rack_without(&wanted, &table.game->state.racks[seat]).count < wanted.count;
}

// Each plays on from a position in which both racks are given, unless it is the deal that is tried.
// Wherever a player has seen a draw, what they do next depends on it.

static void nothing_more(void) {
}

static void exchange_the_worst(void) {
    play("ex.QUVVW best");
}

static void challenge_only_with_good_tiles(void) {
    play("8H.CAT 9I.HA");
    if (holds_one_of(0, "?SE"))
        play("challenge");
}

static void challenge_a_phony_only_with_good_tiles(void) {
    play("8H.CAT 9G.ZHAX");
    if (holds_one_of(0, "?SE"))
        play("challenge");
}

static void lose_a_turn(void) {
    play("8H.CAT challenge best");
}

static void forfeit_only_with_good_tiles(void) {
    play("8H.CAT pass");
    if (holds_one_of(0, "?S"))
        game_forfeit(table.game, 0);
    else
        play("pass");
}

#define GIVEN EMPTY_BOARD " ACEIRST/AEHNOXZ 0/0 0"

static const struct {
    const char *start;
    void (*play_on)(void);
} traps[] = {
    {EMPTY_BOARD " / 0/0 0", nothing_more},
    {CAT_BOARD " ??S/QV 10/0 0", nothing_more},
    {EMPTY_BOARD " EQSUVVW/AEHNOXZ 0/0 0", exchange_the_worst},
    {EMPTY_BOARD " ACDGLNT/AEHNOXZ 0/0 0 cr double;", challenge_only_with_good_tiles},
    {EMPTY_BOARD " ACDGLNT/AEHNOXZ 0/0 0 cr single;", challenge_a_phony_only_with_good_tiles},
    {GIVEN " cr double;", lose_a_turn},
    {EMPTY_BOARD " ACDGLNT/AEHNOXZ 0/0 0", forfeit_only_with_good_tiles},
};

typedef struct {
    double total;
    double squares;
} Sums;

static void add_to(Sums *sums, double value) {
    *sums = (Sums){sums->total + value, sums->squares + value * value};
}

static void assert_mean_is_zero(Sums sums) {
    ck_assert_double_gt(sums.squares, 0);
    ck_assert_double_lt(fabs(sums.total), 3 * sqrt(sums.squares));
}

START_TEST(luck_averages_nothing) {
    Sums wins = {0};
    Sums points = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        deal(traps[_i].start, seed);
        traps[_i].play_on();
        Luck seats[2];
        luck_of_game(table.judge, table.knowledge, table.game, ~seed, seats);
        add_to(&wins, seats[0].wins - seats[1].wins);
        add_to(&points, seats[0].points - seats[1].points);
    }
    assert_mean_is_zero(wins);
    assert_mean_is_zero(points);
}
END_TEST

START_TEST(a_good_deal_is_lucky_at_either_end_of_the_bag) {
    Rack wanted[2] = {rack_of("?AEINRS"), rack_of("IIUUVVW")};
    deal(EMPTY_BOARD " / 0/0 0", 1);
    ck_assert(game_arrange_racks(table.game, (Rack[]){wanted[_i], wanted[!_i]}));
    ck_assert_double_gt(luck_of(_i, 1).points, 20);
    ck_assert_double_lt(luck_of(!_i, 1).points, -10);
}
END_TEST

// Given tiles, a phony whose tiles went back, and draws that the game ended before anyone used.
static const char *const without_luck[][2] = {
    {GIVEN, "pass pass"},
    {GIVEN " cr single;", "8H.CTA challenge"},
    {GIVEN " cr triple;", "8H.CAT challenge"},
    {GIVEN, "pass pass pass pass pass ex.XZ"},
    {GIVEN, "pass pass pass pass ex.CT pass"},
};

START_TEST(some_tiles_are_no_luck) {
    deal(without_luck[_i][0], 1);
    play(without_luck[_i][1]);
    for (int seat = 0; seat < 2; seat++)
        ck_assert(is_same(luck_of(seat, 1), (Luck){0}));
}
END_TEST

// The drawer chose whether to challenge after seeing the draw.
START_TEST(a_draw_is_judged_alike_whether_or_not_the_reply_is_challenged) {
    deal(GIVEN " cr five_point;", 1);
    play(_i ? "8H.CAT 9I.HA" : "8H.CAT 9G.ZHAX");
    Luck unchallenged = luck_of(0, 1);
    play("challenge");
    ck_assert_double_ne(unchallenged.points, 0);
    ck_assert(is_same(luck_of(0, 1), unchallenged));
}
END_TEST

// Plays on from the deal, and starts again with both racks given once the bag is that low.
static void start_from_a_bag_of(int most) {
    deal(EMPTY_BOARD " / 0/0 0", 1);
    while (game_view(table.game)->position.bag > most)
        play("best");
    View view = *game_view(table.game);
    memcpy(view.position.racks, table.game->state.racks, sizeof view.position.racks);
    ck_assert_int_gt(view.position.bag, 0);
    g_autoptr(GString) cgp = g_string_new(NULL);
    cgp_write(cgp, &view);
    deal(cgp->str, 0);
}

START_TEST(the_last_tiles_average_nothing_and_the_very_last_are_no_luck) {
    start_from_a_bag_of(9);
    g_autoptr(GString) cgp = g_string_new(NULL);
    cgp_write(cgp, &table.game->start);
    Sums points = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        deal(cgp->str, seed);
        for (bool emptied = false; !emptied;) {
            int seat = game_mover(table.game);
            Move move = static_move();
            emptied = move.kind == MOVE_PLAY && move.count >= game_view(table.game)->position.bag;
            Luck before = emptied ? luck_of(seat, ~seed) : (Luck){0};
            make(move);
            if (emptied && !is_same(luck_of(seat, ~seed), before))
                ck_abort_msg("a draw of the whole bag had luck");
        }
        add_to(&points, luck_of(0, ~seed).points - luck_of(1, ~seed).points);
    }
    assert_mean_is_zero(points);
}
END_TEST

static void play_whole_game(uint64_t seed) {
    deal(EMPTY_BOARD " / 0/0 0", seed);
    while (!table.game->ending)
        play("best");
}

START_TEST(luck_explains_most_of_a_result) {
    Sums spreads = {0};
    Sums adjusted = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        play_whole_game(seed);
        Luck seats[2];
        luck_of_game(table.judge, table.knowledge, table.game, ~seed, seats);
        int spread = game_final_score(table.game, 0) - game_final_score(table.game, 1);
        add_to(&spreads, spread);
        add_to(&adjusted, spread - seats[0].points + seats[1].points);
    }
    ck_assert_double_lt(adjusted.squares, 0.4 * spreads.squares);
}
END_TEST

// If the figure changes and the judge's id does not, raise JUDGE_VERSION before mending this.
START_TEST(a_judge_that_keeps_its_id_keeps_its_figures) {
    table.knowledge =
        &standard_setup()->knowledge; // so that training a network changes nothing here
    play_whole_game(2);
    luck_of(0, 5); // whatever it has judged before
    play_whole_game(1);
    g_autofree char *found = g_strdup_printf("%016" G_GINT64_MODIFIER "x %.2f",
                                             luck_judge_id(table.knowledge), luck_of(0, 1).points);
    ck_assert_str_eq(found, "3d268873355d2b6f -6.47");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_table, clear_table);
    tcase_add_loop_test(tests, luck_averages_nothing, 0, G_N_ELEMENTS(traps));
    tcase_add_loop_test(tests, a_good_deal_is_lucky_at_either_end_of_the_bag, 0, 2);
    tcase_add_loop_test(tests, some_tiles_are_no_luck, 0, G_N_ELEMENTS(without_luck));
    tcase_add_loop_test(tests, a_draw_is_judged_alike_whether_or_not_the_reply_is_challenged, 0, 2);
    tcase_add_test(tests, the_last_tiles_average_nothing_and_the_very_last_are_no_luck);
    tcase_add_test(tests, luck_explains_most_of_a_result);
    tcase_add_test(tests, a_judge_that_keeps_its_id_keeps_its_figures);
}
