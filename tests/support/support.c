#include "support.h"

#include "formats/word_list.h"
#include "util/file.h"
#include "util/text.h"

static void assert_no_error(const GError *error) {
    if (error)
        ck_abort_msg("%s", error->message);
}

static const Setup *load_setup(Setup *setup, const char *network) {
    static Catalog *catalog;
    catalog = catalog ? catalog : catalog_new();
    GError *error = NULL;
    catalog_load(catalog, &(Choices){.network = network}, setup, &error);
    assert_no_error(error);
    return setup;
}

const Setup *standard_setup(void) {
    static Setup setup;
    return setup.knowledge.lexicon ? &setup : load_setup(&setup, NO_NETWORK);
}

const Setup *network_setup(void) {
    static Setup setup;
    return setup.knowledge.lexicon ? &setup : load_setup(&setup, DEFAULT_LEXICON);
}

const Lexicon *lexicon_of(const Alphabet *alphabet, const char *words) {
    static GSList *kept;
    g_autofree char *text = g_strdelimit(g_strdup(words), " ", '\n');
    WordList list = {0};
    SkippedLines skipped;
    GError *error = NULL;
    word_list_parse(text, alphabet, MAX_SIZE, &list, &skipped, &error);
    assert_no_error(error);
    size_t size = 0;
    void *block = lexicon_compile(&list, &size);
    word_list_free(&list);
    Lexicon *lexicon = g_new0(Lexicon, 1);
    ck_assert(lexicon_attach(lexicon, block, size));
    kept = g_slist_prepend(g_slist_prepend(kept, block), lexicon);
    return lexicon;
}

View view_of(const char *cgp) {
    View view;
    GError *error = NULL;
    cgp_read_view(cgp, &standard_setup()->rules, &view, &error);
    assert_no_error(error);
    return view;
}

View view_of_diagram(const char *const rows[], const char *rest) {
    g_autoptr(GString) cgp = g_string_new(NULL);
    for (int row = 0; row < standard_setup()->rules.layout->size; row++) {
        g_string_append(cgp, row ? "/" : "");
        for (const char *next = rows[row]; *next;) {
            size_t gap = strspn(next, ".");
            if (gap)
                g_string_append_printf(cgp, "%zu", gap);
            else
                g_string_append_c(cgp, *next);
            next += MAX(gap, 1);
        }
    }
    g_string_append_printf(cgp, " %s", rest);
    return view_of(cgp->str);
}

Rack rack_of(const char *tiles) {
    Rack rack;
    GError *error = NULL;
    rack_parse(standard_setup()->rules.alphabet, tiles, &rack, &error);
    assert_no_error(error);
    return rack;
}

Turn turn_of(const View *view, const char *move) {
    Turn turn;
    GError *error = NULL;
    turn_parse_legal(view, move, &turn, &error);
    assert_no_error(error);
    return turn;
}

void apply_moves(View *view, const char *moves) {
    g_auto(GStrv) words = text_split_words(moves);
    for (char **word = words; *word; word++) {
        Turn turn = turn_of(view, *word);
        view_apply(view, &turn);
    }
}

char *text_of_move(const View *view, const Move *move) {
    GString *text = g_string_new(NULL);
    move_write(text, view->rules.alphabet, &view->position.board, move);
    return g_string_free(text, FALSE);
}

void assert_error(GError *error, ErrorCode code, const char *part_of_message) {
    ck_assert_msg(error != NULL, "expected an error with \"%s\"", part_of_message);
    ck_assert_msg(strstr(error->message, part_of_message) != NULL, "\"%s\" lacks \"%s\"",
                  error->message, part_of_message);
    ck_assert(g_error_matches(error, JACKDAW_ERROR, (int)code));
    g_error_free(error);
}

GPtrArray *read_vectors(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_ROOT, "tests", "vectors", name, NULL);
    GError *error = NULL;
    g_autofree char *text = text_read_file(path, &error);
    assert_no_error(error);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    char *rest = text;
    for (const char *line; (line = text_next_line(&rest));)
        if (*line != '#')
            g_ptr_array_add(rows, g_strsplit(line, "\t", -1));
    ck_assert_uint_gt(rows->len, 0);
    return rows;
}

static void refill(OpenGame *game, int player, int *top) {
    Position *position = &game->view.position;
    while (!position_rack_known(position, player))
        rack_add(&position->racks[player], game->bag[--*top]);
}

void open_game_start(OpenGame *game, const Rules *rules, uint64_t seed) {
    game->view = view_start(rules);
    game->random = random_stream(seed, 0);
    TileCounts tiles = counts_of_alphabet(rules->alphabet);
    int top = counts_list(&tiles, game->bag);
    random_shuffle(&game->random, game->bag, top);
    refill(game, 0, &top);
    refill(game, 1, &top);
}

void open_game_play(OpenGame *game, const Move *move) {
    int mover = game->view.position.mover;
    int top = game->view.position.bag;
    view_apply(&game->view, &(Turn){.move = *move});
    refill(game, mover, &top);
    if (move->kind == MOVE_EXCHANGE) {
        memcpy(game->bag + top, move->tiles, move->count);
        random_shuffle(&game->random, game->bag, top + move->count);
    }
}

View open_game_view(const OpenGame *game) {
    View view = game->view;
    if (view.position.bag > 0)
        view.position.racks[!view.position.mover] = (Rack){0};
    if (view.last_turn.move.kind == MOVE_EXCHANGE) {
        memset(view.last_turn.move.tiles, 0, RACK_SIZE);
        view.last_turn.tiles_hidden = true;
    }
    return view;
}
