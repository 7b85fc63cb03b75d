#include "eval/equity.h"
#include "eval/evaluator.h"
#include "formats/equipment.h"
#include "movegen/generator.h"
#include "support/naive.h"
#include "support/support.h"

typedef struct {
    Generator *generator;
    Grid *grid;
    Grid *branch;
    Hand hand;
    MoveList all;
    MoveList other;
} Bench;

// Loop tests run once for each instruction set that this CPU has.
static Bench *bench_new(int cpu) {
    const Kernel *kernel = kernel_for((Cpu)cpu);
    Bench *bench = g_new0(Bench, 1);
    bench->generator = generator_new(kernel);
    bench->grid = grid_new(kernel);
    bench->branch = grid_new(kernel);
    return bench;
}

static void bench_free(Bench *bench) {
    generator_free(bench->generator);
    free(bench->grid);
    free(bench->branch);
    move_list_free(&bench->all);
    move_list_free(&bench->other);
    g_free(bench);
}

static void generate_sorted(Bench *bench, const Lexicon *lexicon, const Leaves *leaves,
                            const View *view) {
    grid_catch_up(bench->grid, &view->rules, lexicon, &view->position.board);
    Knowledge knowledge = {.leaves = leaves};
    Evaluator tables = table_evaluator(&knowledge);
    hand_value_view(&bench->hand, &tables, view);
    hand_prepare(bench->generator, bench->grid, &bench->hand);
    generate_all(bench->grid, &bench->hand, &bench->all);
    move_list_keep_best(&bench->all, bench->all.count);
}

static void generate_standard(Bench *bench, const View *view) {
    const Knowledge *knowledge = &standard_setup()->knowledge;
    generate_sorted(bench, knowledge->lexicon, knowledge->leaves, view);
}

static void fail_at(const View *view, const char *problem, const Move *move) {
    g_autoptr(GString) cgp = g_string_new(NULL);
    cgp_write(cgp, view);
    ck_abort_msg("%s: %s in %s", problem, text_of_move(view, move), cgp->str);
}

static void assert_same_move(const View *view, const Move *found, const Move *expected) {
    if (move_compare(found, expected) != 0)
        fail_at(view, "missed", expected);
}

static void assert_best_is_top_of_all(Bench *bench, const View *view) {
    enum { TOP = 7 };
    Move best = generate_best(bench->generator, bench->grid, &bench->hand);
    assert_same_move(view, &best, &bench->all.moves[0]);
    generate_top(bench->generator, bench->grid, &bench->hand, TOP, &bench->other);
    if (bench->other.count != min_int(TOP, bench->all.count))
        fail_at(view, "too short a list", &best);
    for (int i = 0; i < bench->other.count; i++)
        assert_same_move(view, &bench->other.moves[i], &bench->all.moves[i]);
}

static void assert_plays_are_naive(Bench *bench, const Lexicon *lexicon, const View *view) {
    MoveList *naive = &bench->other;
    naive_plays(&view->rules, lexicon, &view->position.board, view_rack(view), naive);
    for (Move *play = naive->moves; play < naive->moves + naive->count; play++)
        play->equity = play->score * EQUITY_PER_POINT +
                       bench->hand.bonus[rack_slots_used(view_rack(view), play)];
    move_list_keep_best(naive, naive->count);
    int next = 0;
    for (const Move *move = bench->all.moves; move < bench->all.moves + bench->all.count; move++) {
        if (move->kind == MOVE_PLAY && next == naive->count)
            fail_at(view, "made up", move);
        if (move->kind == MOVE_PLAY)
            assert_same_move(view, move, &naive->moves[next++]);
    }
    ck_assert_int_eq(next, naive->count);
}

// Mostly good moves, so that boards look real, and some odd ones.
static Move pick_move(Bench *bench, Random *random) {
    int among = random_below(random, 4) ? 1 : bench->all.count;
    return bench->all.moves[random_below(random, among)];
}

static int score_of(const Bench *bench, const View *view, const char *text) {
    Turn turn = turn_of(view, text);
    int index = move_list_find(&bench->all, &turn.move);
    return index < 0 ? -1 : bench->all.moves[index].score;
}

START_TEST(reference_positions_agree) {
    Bench *bench = bench_new(_i);
    g_autoptr(GPtrArray) rows = read_vectors("movegen.tsv");
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        generate_standard(bench, &view);
        int plays = 0;
        int sum = 0;
        int top = 0;
        for (const Move *move = bench->all.moves; move < bench->all.moves + bench->all.count;
             move++) {
            plays += move->kind == MOVE_PLAY;
            sum += move->score;
            top = max_int(top, move->score);
        }
        g_autofree char *found = g_strdup_printf("%s\t%d\t%d\t%d", row[0], plays, sum, top);
        g_autofree char *expected = g_strjoinv("\t", row);
        ck_assert_str_eq(found, expected);
        assert_best_is_top_of_all(bench, &view);
    }
    bench_free(bench);
}
END_TEST

START_TEST(generator_equals_naive_in_self_play) {
    const Setup *setup = standard_setup();
    Bench *bench = bench_new(_i);
    OpenGame game;
    for (open_game_start(&game, &setup->rules, 10 + _i); !open_game_is_over(&game);) {
        generate_standard(bench, &game.view);
        assert_plays_are_naive(bench, setup->knowledge.lexicon, &game.view);
        Move move = pick_move(bench, &game.random);
        open_game_play(&game, &move);
    }
    bench_free(bench);
}
END_TEST

START_TEST(best_move_is_top_of_complete_list) {
    Bench *bench = bench_new(_i);
    int exchanges = 0;
    int double_blanks = 0;
    for (int seed = 0; seed < 80; seed++) {
        OpenGame game;
        for (open_game_start(&game, &standard_setup()->rules, seed); !open_game_is_over(&game);) {
            generate_standard(bench, &game.view);
            assert_best_is_top_of_all(bench, &game.view);
            exchanges += bench->all.moves[0].kind == MOVE_EXCHANGE;
            double_blanks += rack_count_of(view_rack(&game.view), BLANK) == 2;
            Move move = pick_move(bench, &game.random);
            open_game_play(&game, &move);
        }
    }
    ck_assert_int_gt(exchanges, 0);
    ck_assert_int_gt(double_blanks, 0);
    bench_free(bench);
}
END_TEST

// Covers both drift in a branch and the reuse of a best move from before it.
START_TEST(a_branch_equals_the_position_loaded_afresh) {
    const Knowledge *knowledge = &standard_setup()->knowledge;
    Bench *bench = bench_new(_i);
    Bench *fresh = bench_new(_i);
    for (int seed = 100; seed < 120; seed++) {
        OpenGame game;
        open_game_start(&game, &standard_setup()->rules, seed);
        while (game.view.position.bag > 2 * RACK_SIZE && !open_game_is_over(&game)) {
            generate_standard(bench, &game.view);
            Move move = pick_move(bench, &game.random);
            open_game_play(&game, &move);
            grid_load(fresh->grid, &game.view.rules, knowledge->lexicon, &game.view.position.board);
            generate_standard(fresh, &game.view);

            Move earlier = generate_best(bench->generator, bench->grid, &fresh->hand);
            Footprint footprint = {0};
            footprint_add(&footprint, &bench->grid->board, game.view.rules.layout->size, &move);
            grid_branch(bench->branch, bench->grid);
            grid_play(bench->branch, &move);
            Move best = generate_best_after(bench->generator, bench->branch, &fresh->hand, &earlier,
                                            &footprint);
            assert_same_move(&game.view, &best, &fresh->all.moves[0]);
            generate_all(bench->branch, &fresh->hand, &bench->all);
            ck_assert_int_eq(bench->all.count, fresh->all.count);
        }
    }
    bench_free(bench);
    bench_free(fresh);
}
END_TEST

// The boards are a few moves down different lines from one position, so tiles come, go and change.
START_TEST(a_precedent_from_another_board_changes_no_best_move) {
    Bench *bench = bench_new(_i);
    Bench *other = bench_new(_i);
    int reuses = 0;
    for (int seed = 200; seed < 206; seed++) {
        OpenGame game;
        open_game_start(&game, &standard_setup()->rules, seed);
        while (game.view.position.bag > 3 * RACK_SIZE && !open_game_is_over(&game)) {
            generate_standard(bench, &game.view);
            Precedent precedent = {0};
            for (int variation = 0; variation < 5; variation++) {
                OpenGame line = game;
                for (int ply = random_below(&game.random, 3); ply > 0; ply--) {
                    generate_standard(other, &line.view);
                    Move move = pick_move(other, &game.random);
                    open_game_play(&line, &move);
                }
                generate_standard(other, &line.view);
                Move earlier = precedent.best;
                Move best =
                    generate_best_again(other->generator, other->grid, &bench->hand, &precedent);
                generate_top(other->generator, other->grid, &bench->hand, 1, &other->all);
                assert_same_move(&line.view, &best, &other->all.moves[0]);
                reuses += move_equal(&best, &earlier);
            }
            generate_standard(bench, &game.view);
            Move move = pick_move(bench, &game.random);
            open_game_play(&game, &move);
        }
    }
    ck_assert_int_gt(reuses, 50);
    bench_free(bench);
    bench_free(other);
}
END_TEST

static void make_random_alphabet(Random *random, int letters, Alphabet *alphabet) {
    *alphabet = (Alphabet){0};
    alphabet_add(alphabet, "?", "?", random_below(random, letters < 10 ? 6 : 3),
                 random_below(random, 2), false);
    for (int letter = 0; letter < letters; letter++) {
        char label[] = {'[', (char)('A' + letter / 8), (char)('A' + letter % 8), '\0'};
        char blank_label[] = {g_ascii_tolower(label[1]), g_ascii_tolower(label[2]), '\0'};
        // Few letters are common, so that words fit together, and they lie all over the range.
        int count = letters < 10 || letter % 9 == 8 ? 8 : random_below(random, 3) / 2;
        alphabet_add(alphabet, label + 1, blank_label, count, random_below(random, 11), false);
    }
}

static void make_random_layout(Random *random, int size, Layout *layout) {
    int rarity = (int[]){2, 8, 30}[random_below(random, 3)];
    *layout = (Layout){.size = size};
    layout->start_row = random_below(random, size);
    layout->start_column = random_below(random, size);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            bool is_start = row == layout->start_row && column == layout->start_column;
            int premium = random_below(random, rarity) ? 1 : 2 + random_below(random, 3);
            bool on_word = random_below(random, 2);
            if (is_start || random_below(random, 30))
                layout_set_square(layout, row, column, on_word ? 1 : premium,
                                  on_word ? premium : 1);
        }
    }
    layout_finish(layout);
}

static const Lexicon *random_lexicon(Random *random, const Alphabet *alphabet) {
    TileCounts counts = counts_of_alphabet(alphabet);
    Tile tiles[MAX_TILES];
    int total = counts_list(&counts, tiles);
    int blanks = alphabet->counts[BLANK];
    g_autoptr(GString) words = g_string_new(NULL);
    for (int word = 0; word < 40 * alphabet->kinds; word++) {
        for (int length = 2 + random_below(random, word % 4 ? 3 : 9); length > 0; length--)
            tiles_write(words, alphabet, &tiles[blanks + random_below(random, total - blanks)], 1);
        g_string_append_c(words, ' ');
    }
    return lexicon_of(alphabet, words->str);
}

// Returns how many plays were made.
static int check_game_against_naive(int kernel, const Rules *rules, Random *random) {
    const Lexicon *lexicon = random_lexicon(random, rules->alphabet);
    Bench *bench = bench_new(kernel);
    int plays = 0;
    OpenGame game;
    for (open_game_start(&game, rules, random_next(random)); !open_game_is_over(&game);) {
        generate_sorted(bench, lexicon, &(Leaves){0}, &game.view);
        assert_best_is_top_of_all(bench, &game.view);
        assert_plays_are_naive(bench, lexicon, &game.view);
        Move move = pick_move(bench, &game.random);
        plays += move.kind == MOVE_PLAY;
        open_game_play(&game, &move);
    }
    bench_free(bench);
    return plays;
}

// Every count of letters meets every size of board, on one kernel or the next.
START_TEST(other_alphabets_and_boards_agree_with_naive) {
    static const int letter_counts[] = {3, 9, 33, 63};
    static const int sizes[] = {5, 11, 17, 21};
    for (size_t row = 0; row < G_N_ELEMENTS(letter_counts); row++) {
        int plays = 0;
        for (size_t column = (row + _i) % 2; column < G_N_ELEMENTS(sizes); column += 2) {
            Random random = random_stream(row * G_N_ELEMENTS(sizes) + column, _i);
            Alphabet alphabet;
            Layout layout;
            make_random_alphabet(&random, letter_counts[row], &alphabet);
            make_random_layout(&random, sizes[column], &layout);
            Rules rules = rules_standard(&alphabet, &layout);
            plays += check_game_against_naive(_i, &rules, &random);
        }
        ck_assert_int_gt(plays, 5);
    }
}
END_TEST

START_TEST(digraphs_and_accents_agree_with_naive_on_the_large_board) {
    static const char *const languages[][2] = {{"catalan", "spanish"}, {"polish", "norwegian"}};
    g_autoptr(Catalog) catalog = catalog_new();
    for (size_t row = 0; row < G_N_ELEMENTS(languages); row++) {
        Choices choices = {.tiles = languages[row][_i % 2], .board = "standard21"};
        Rules rules;
        ck_assert(catalog_load_rules(catalog, &choices, &rules, NULL));
        Random random = random_stream(row, _i);
        ck_assert_int_gt(check_game_against_naive(_i, &rules, &random), 20);
    }
}
END_TEST

// With no exchange the list starts nearly empty, so the search has no floor and meets every span.
START_TEST(a_long_shortlist_is_the_top_of_the_complete_list) {
    enum { TOP = 120 };
    Bench *bench = bench_new(_i);
    OpenGame game;
    for (open_game_start(&game, &standard_setup()->rules, 300 + _i); !open_game_is_over(&game);) {
        generate_standard(bench, &game.view);
        generate_top(bench->generator, bench->grid, &bench->hand, TOP, &bench->other);
        ck_assert_int_eq(bench->other.count, min_int(TOP, bench->all.count));
        for (int i = 0; i < bench->other.count; i++)
            assert_same_move(&game.view, &bench->other.moves[i], &bench->all.moves[i]);
        Move move = pick_move(bench, &game.random);
        open_game_play(&game, &move);
    }
    bench_free(bench);
}
END_TEST

// They fill many buckets under one key, and differ only past their heads too.
START_TEST(every_anagram_of_a_large_family_is_found) {
    const Rules *rules = &standard_setup()->rules;
    g_autoptr(GString) words = g_string_new("AB");
    for (int order = 0; order < 7 * 7 * 7 * 7; order++) {
        char word[] = "ABCDEFGHIJ";
        for (int rest = order, place = 6; place < 10; place++, rest /= 7) {
            char other = word[3 + rest % 7];
            word[3 + rest % 7] = word[place];
            word[place] = other;
        }
        g_string_append_printf(words, " %s", word);
    }
    const Lexicon *lexicon = lexicon_of(rules->alphabet, words->str);
    Bench *bench = bench_new(_i);
    View view = view_of("15/15/15/15/15/15/15/5ABC7/15/15/15/15/15/15/15 ?EFGHIJ/ 0/0 0");
    generate_sorted(bench, lexicon, &(Leaves){0}, &view);
    ck_assert_int_gt(bench->all.count, 500);
    assert_plays_are_naive(bench, lexicon, &view);
    assert_best_is_top_of_all(bench, &view);
    bench_free(bench);
}
END_TEST

START_TEST(the_large_board_is_searched_by_bounds) {
    g_autoptr(Catalog) catalog = catalog_new();
    Rules rules;
    ck_assert(catalog_load_rules(
        catalog, &(Choices){.tiles = "english_super", .board = "standard21"}, &rules, NULL));
    g_autofree Grid *grid = grid_new(kernel_for_this_cpu());
    grid_load(grid, &rules, standard_setup()->knowledge.lexicon, &(Board){0});
    ck_assert(grid->scores_fit);
}
END_TEST

START_TEST(cross_words_are_checked) {
    const Setup *setup = standard_setup();
    Bench *bench = bench_new(0);
    View view = view_of(EMPTY_BOARD " /AS 0/0 0");
    apply_moves(&view, "8G.CAT");
    generate_sorted(bench, lexicon_of(view.rules.alphabet, "CAT AS AT"), setup->knowledge.leaves,
                    &view);
    ck_assert_int_eq(score_of(bench, &view, "7I.AS"), 6);
    ck_assert_int_eq(score_of(bench, &view, "7G.AS"), -1);
    bench_free(bench);
}
END_TEST

START_TEST(a_blank_is_tried_in_every_place) {
    const Setup *setup = standard_setup();
    Bench *bench = bench_new(0);
    View view = view_of(EMPTY_BOARD " AAPS?/ 0/0 0");
    generate_sorted(bench, lexicon_of(view.rules.alphabet, "PAPAS"), setup->knowledge.leaves,
                    &view);
    ck_assert_int_eq(score_of(bench, &view, "8D.PApAS"), 18);
    ck_assert_int_eq(score_of(bench, &view, "8D.pAPAS"), 12);
    bench_free(bench);
}
END_TEST

START_TEST(a_rack_with_no_word_exchanges) {
    Bench *bench = bench_new(0);
    View view = view_of(EMPTY_BOARD " FGKMVVW/ 0/0 0");
    generate_standard(bench, &view);
    ck_assert_int_eq(generate_best(bench->generator, bench->grid, &bench->hand).kind,
                     MOVE_EXCHANGE);
    ck_assert_int_eq(bench->all.moves[bench->all.count - 1].kind, MOVE_PASS);
    bench_free(bench);
}
END_TEST

void add_tests(TCase *tests) {
    int kernels = (int)cpu_in_use() + 1;
    tcase_add_loop_test(tests, reference_positions_agree, 0, kernels);
    tcase_add_loop_test(tests, generator_equals_naive_in_self_play, 0, kernels);
    tcase_add_loop_test(tests, best_move_is_top_of_complete_list, 0, kernels);
    tcase_add_loop_test(tests, a_branch_equals_the_position_loaded_afresh, 0, kernels);
    tcase_add_loop_test(tests, a_precedent_from_another_board_changes_no_best_move, 0, kernels);
    tcase_add_loop_test(tests, other_alphabets_and_boards_agree_with_naive, 0, kernels);
    tcase_add_loop_test(tests, digraphs_and_accents_agree_with_naive_on_the_large_board, 0,
                        kernels);
    tcase_add_loop_test(tests, a_long_shortlist_is_the_top_of_the_complete_list, 0, kernels);
    tcase_add_loop_test(tests, every_anagram_of_a_large_family_is_found, 0, kernels);
    tcase_add_test(tests, the_large_board_is_searched_by_bounds);
    tcase_add_test(tests, cross_words_are_checked);
    tcase_add_test(tests, a_blank_is_tried_in_every_place);
    tcase_add_test(tests, a_rack_with_no_word_exchanges);
}
