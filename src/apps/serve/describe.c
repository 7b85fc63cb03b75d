#include "serve/describe.h"

#include "game/spelling.h"
#include "notation/cgp.h"
#include "player/strategy.h"
#include "render/screen.h"

static json_t *describe_tile(const Alphabet *alphabet, Tile tile) {
    return json_take_text(spell_tiles(alphabet, &tile, 1));
}

static json_t *describe_tiles(const Alphabet *alphabet, const Tile *tiles, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, describe_tile(alphabet, tiles[i]));
    return list;
}

static json_t *describe_square(const Layout *layout, int row, int column) {
    int lane = row_lane(row);
    g_autofree char *name =
        premium_name(layout->letter_premiums[lane][column], layout->word_premiums[lane][column]);
    return json_string(!has_bit(layout->playable[lane], column) ? "blocked"
                       : *name == '.'                           ? ""
                                                                : name);
}

static json_t *describe_squares(const Layout *layout) {
    json_t *rows = json_array();
    for (int row = 0; row < layout->size; row++) {
        json_t *squares = json_array();
        for (int column = 0; column < layout->size; column++)
            json_array_append_new(squares, describe_square(layout, row, column));
        json_array_append_new(rows, squares);
    }
    return rows;
}

static json_t *describe_letters(const Alphabet *alphabet) {
    json_t *letters = json_array();
    FOR_EACH_BIT (letter, alphabet_letters(alphabet))
        json_array_append_new(letters,
                              json_pack("{so so si sb}", "tile", describe_tile(alphabet, letter),
                                        "blank", describe_tile(alphabet, letter | AS_BLANK),
                                        "points", alphabet->points[letter], "vowel",
                                        has_bit(alphabet->vowels, letter)));
    return letters;
}

static json_t *describe_players(void) {
    json_t *players = json_array();
    for (const NamedPlayer *player = named_players; player->name; player++)
        json_array_append_new(
            players, json_pack("{ss ss}", "name", player->name, "summary", player->summary));
    return players;
}

json_t *describe_setup(const Setup *setup) {
    const Layout *layout = setup->rules.layout;
    const Lexicon *lexicon = setup->knowledge.lexicon;
    View start = view_start(&setup->rules);
    // clang-format off
    return json_pack("{ss? so s{si si} so so so}",
        "lexicon", lexicon ? lexicon->name : NULL,
        "squares", describe_squares(layout),
        "start", "row", layout->start_row, "column", layout->start_column,
        "letters", describe_letters(setup->rules.alphabet),
        "players", describe_players(),
        "empty", describe_position(&start, 0));
    // clang-format on
}

static json_t *describe_board(const View *view) {
    int size = view->rules.layout->size;
    json_t *rows = json_array();
    for (int row = 0; row < size; row++) {
        json_t *tiles = json_array();
        for (int column = 0; column < size; column++) {
            Tile tile = board_tile(&view->position.board, row, column);
            json_array_append_new(tiles, tile == EMPTY ? json_string("")
                                                       : describe_tile(view->rules.alphabet, tile));
        }
        json_array_append_new(rows, tiles);
    }
    return rows;
}

static json_t *describe_racks(const View *view) {
    json_t *racks = json_array();
    for (int seat = 0; seat < 2; seat++) {
        const Rack *rack = &view->position.racks[seat];
        json_array_append_new(racks,
                              describe_tiles(view->rules.alphabet, rack->tiles, rack->count));
    }
    return racks;
}

static json_t *describe_unseen(const View *view, int viewer) {
    View seen = *view;
    seen.position.mover = viewer;
    TileCounts unseen = view_unseen(&seen);
    Tile tiles[MAX_TILES];
    return describe_tiles(view->rules.alphabet, tiles, counts_list(&unseen, tiles));
}

json_t *describe_standing(const View *view) {
    const Position *position = &view->position;
    return json_pack("{so s[ii] si si}", "racks", describe_racks(view), "scores",
                     position->scores[0], position->scores[1], "mover", position->mover, "bag",
                     position->bag);
}

json_t *describe_position(const View *view, int viewer) {
    const Position *position = &view->position;
    GString *cgp = g_string_new(NULL);
    cgp_write(cgp, view);
    // clang-format off
    json_t *described = json_pack("{so so s[ii] so si si sb}",
        "cgp", json_take_text(g_string_free(cgp, FALSE)),
        "board", describe_board(view),
        "held", position->held[0], position->held[1],
        "unseen", describe_unseen(view, viewer),
        "exchangeLimit", exchange_limit(&view->rules, position->bag),
        "exchangeMinimum", view->rules.exchange_minimum,
        "over", position_is_over(&view->rules, position));
    // clang-format on
    json_object_update_new(described, describe_standing(view));
    return described;
}

static json_t *describe_placements(const Alphabet *alphabet, const Move *move) {
    json_t *placements = json_array();
    const Tile *tile = move->tiles;
    FOR_EACH_BIT (square, move->squares) {
        int number = square_number(move->lane, square);
        json_array_append_new(placements, json_pack("{si si so}", "row", number / MAX_SIZE,
                                                    "column", number % MAX_SIZE, "tile",
                                                    describe_tile(alphabet, *tile++)));
    }
    return placements;
}

static const char *ruling_on(const Turn *turn) {
    return turn->withdrawn      ? "withdrawn"
           : turn->costs_a_turn ? "cost a turn"
           : turn->upheld       ? "upheld"
                                : NULL;
}

json_t *describe_turn(const View *view, const Turn *turn) {
    const Alphabet *alphabet = view->rules.alphabet;
    const Rack *rack = view_rack(view);
    int score = turn->withdrawn ? 0 : turn->move.score + turn->bonus;
    GString *move = g_string_new(NULL);
    turn_write(move, alphabet, &view->position.board, turn);
    // clang-format off
    return json_pack("{si so so so ss* si si}",
        "seat", view->position.mover,
        "move", json_take_text(g_string_free(move, FALSE)),
        "rack", describe_tiles(alphabet, rack->tiles, rack->count),
        "placed", describe_placements(alphabet, &turn->move),
        "ruling", ruling_on(turn),
        "score", score,
        "total", view->position.scores[view->position.mover] + score);
    // clang-format on
}

json_t *describe_frame(const View *view, json_t *turn) {
    return json_pack("{so so?}", "position", describe_position(view, view->position.mover), "turn",
                     turn);
}

json_t *describe_ending(int seat, bool is_overtime, int score, int total, const char *note) {
    return json_pack("{si ss si si ss*}", "seat", seat, "cause", is_overtime ? "overtime" : "tiles",
                     "score", score, "total", total, "note", note);
}
