#include "serve/heat.h"

#include <stdlib.h>

#include "eval/evaluator.h"
#include "movegen/generator.h"
#include "notation/moves.h"
#include "search/world.h"
#include "serve/analysis.h"

enum { SQUARES = MAX_SIZE * MAX_SIZE };

typedef struct {
    int racks;
    int points;
    int bingos;
    int replies_at[SQUARES];
    int points_at[SQUARES];
} Heat;

static void add_reply(Heat *heat, const Move *reply) {
    heat->racks++;
    heat->points += reply->score;
    heat->bingos += move_is_bingo(reply);
    FOR_EACH_BIT (square, reply->squares) {
        heat->replies_at[square_number(reply->lane, square)]++;
        heat->points_at[square_number(reply->lane, square)] += reply->score;
    }
}

// The view is the opponent's, with as much of its rack as is known.
static void sample_replies(Heat *heat, const Knowledge *knowledge, const View *view) {
    const Position *position = &view->position;
    int missing = position->held[position->mover] - view_rack(view)->count;
    TileCounts unknown = position_unknown_tiles(&view->rules, position);
    Tile tiles[MAX_TILES];
    int count = counts_list(&unknown, tiles);
    Random random = random_stream(view_hash(view), 0);
    Evaluator evaluator = table_evaluator(knowledge);
    Generator *generator = generator_new(kernel_for_this_cpu());
    Grid *grid = grid_new(kernel_for_this_cpu());
    Hand hand;
    grid_load(grid, &view->rules, knowledge->lexicon, &position->board);
    while (heat->racks < (missing ? HEAT_RACKS : 1)) {
        View dealt = *view;
        Rack drawn = random_rack(&random, tiles, count, missing);
        for (int slot = 0; slot < drawn.count; slot++)
            rack_add(&dealt.position.racks[position->mover], drawn.tiles[slot]);
        position_deduce_racks(&dealt.rules, &dealt.position);
        hand_value_view(&hand, &evaluator, &dealt);
        hand_prepare(generator, grid, &hand);
        Move reply = generate_best(generator, grid, &hand);
        add_reply(heat, &reply);
    }
    free(grid);
    generator_free(generator);
}

static json_t *describe_heat(const Heat *heat) {
    double racks = heat->racks;
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++) {
        double replies = heat->replies_at[square];
        if (replies > 0)
            json_array_append_new(squares,
                                  json_pack("{si si sf sf}", "row", square / MAX_SIZE, "column",
                                            square % MAX_SIZE, "share", replies / racks, "score",
                                            heat->points_at[square] / replies));
    }
    return json_pack("{si sf sf so}", "racks", heat->racks, "score", heat->points / racks, "bingos",
                     heat->bingos / racks, "squares", squares);
}

json_t *heat_after_move(const Setup *setup, const json_t *request, GError **error) {
    const char *move = NULL;
    View view;
    Turn turn;
    if (!analysis_read_view(setup, request, &view, error) ||
        !json_get_text(request, "move", &move, error) ||
        !turn_parse_legal(&view, move, &turn, error))
        return NULL;
    view_apply(&view, &turn);
    position_deduce_racks(&view.rules, &view.position);
    if (!setup->knowledge.lexicon || position_is_over(&view.rules, &view.position))
        return json_pack("{si s[]}", "racks", 0, "squares");
    Heat heat = {0};
    sample_replies(&heat, &setup->knowledge, &view);
    return describe_heat(&heat);
}
