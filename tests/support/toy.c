#include "toy.h"

#include "formats/equipment.h"
#include "naive.h"

void toy_init(Toy *toy, uint64_t seed, int tiles, int words) {
    Random random = random_stream(seed, 1);
    *toy = (Toy){0};
    g_autofree char *set = g_strdup_printf(
        "?,?,1,0,0\nA,a,%d,1,1\nB,b,3,3,0\nC,c,4,0,0\nD,d,2,4,0\nQ,q,1,10,0\n", tiles - 11);
    char board[] = "2, 2\n= ' =\n \"   \n' - '\n   # \n= ' =\n";
    ck_assert(alphabet_parse(set, &toy->alphabet, NULL, NULL) &&
              layout_parse(board, &toy->layout, NULL));
    g_autoptr(GString) list = g_string_new(NULL);
    for (int word = 0; word < words; word++) {
        for (int length = 2 + random_below(&random, 3); length > 0; length--)
            g_string_append_c(list, "AAAABBCCCCDDQ"[random_below(&random, 13)]);
        g_string_append_c(list, ' ');
    }
    toy->rules = rules_standard(&toy->alphabet, &toy->layout);
    WinCurve curve = win_curve_untrained(RACK_SIZE);
    win_table_fill_row(toy->chances, &curve);
    toy->wins = (WinTable){.chances = toy->chances, .rows = 1};
    toy->knowledge =
        (Knowledge){lexicon_of(&toy->alphabet, list->str), &toy->leaves, &toy->wins, NULL};
}

bool toy_play_down_to(const Toy *toy, OpenGame *game, int tiles) {
    const Position *position = &game->view.position;
    MoveList plays = {0};
    while (!open_game_is_over(game) && toy->alphabet.total - position->board.tile_count > tiles) {
        naive_plays(&toy->rules, toy->knowledge.lexicon, &position->board, view_rack(&game->view),
                    &plays);
        Move move =
            plays.count ? plays.moves[random_below(&game->random, plays.count)] : move_pass();
        open_game_play(game, &move);
    }
    move_list_free(&plays);
    return !open_game_is_over(game);
}
