#include "serve/games.h"

#include "gcg/resume.h"
#include "notation/moves.h"

static void seating_free(Seating *seating) {
    g_free(seating->id);
    game_free(seating->game);
    json_decref(seating->thinking);
    g_free(seating);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seating, seating_free)

void tables_clear(Tables *tables) {
    g_queue_clear_full(&tables->seatings, (GDestroyNotify)seating_free);
}

static bool deal(Tables *tables, Game *game, const GcgRecord *record, GError **error) {
    const Rules *rules = &tables->setup->rules;
    const Lexicon *lexicon = tables->setup->knowledge.lexicon;
    uint64_t seed = random_next(&tables->seeds);
    if (record)
        return game_resume(game, rules, lexicon, record, seed, error);
    Bag bag = bag_shuffled(rules->alphabet, seed);
    game_start(game, rules, lexicon, &bag, (TimeControl){0});
    return true;
}

Seating *tables_open(Tables *tables, const char *const players[2], const GcgRecord *record,
                     GError **error) {
    g_autoptr(Seating) seating = g_new(Seating, 1);
    *seating = (Seating){
        .id = g_uuid_string_random(),
        .players = {players[0], players[1]},
        .game = game_new(),
        .thinking = json_array(),
    };
    if (!deal(tables, seating->game, record, error))
        return NULL;
    for (int index = 0; index < game_length(seating->game); index++)
        json_array_append_new(seating->thinking, json_null());
    if (tables->seatings.length == MAX_TABLES)
        seating_free(g_queue_pop_tail(&tables->seatings));
    g_queue_push_head(&tables->seatings, seating);
    return g_steal_pointer(&seating);
}

Seating *tables_find_id(Tables *tables, const char *id, GError **error) {
    for (GList *link = tables->seatings.head; link; link = link->next) {
        Seating *seating = link->data;
        if (g_str_equal(seating->id, id)) {
            g_queue_unlink(&tables->seatings, link);
            g_queue_push_head_link(&tables->seatings, link);
            return seating;
        }
    }
    (void)FAIL(error, ERROR_BAD_INPUT, "the server no longer has this game");
    return NULL;
}

Seating *tables_find(Tables *tables, const json_t *request, GError **error) {
    const char *id = NULL;
    return json_get_text(request, "game", &id, error) ? tables_find_id(tables, id, error) : NULL;
}

int seating_person(const Seating *seating) {
    return !seating->players[0] ? 0 : !seating->players[1] ? 1 : NO_SEAT;
}

static bool read_move(const View *view, const char *text, Move *move, GError **error) {
    Turn turn;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, error))
        return false;
    *move = turn.move;
    return !turn.tiles_hidden || FAIL(error, ERROR_BAD_MOVE, "name the tiles to exchange");
}

bool seating_move(Seating *seating, const char *move, json_t *thinking, GError **error) {
    g_autoptr(json_t) kept = thinking;
    Move read;
    if (!read_move(game_view(seating->game), move, &read, error) ||
        !game_move(seating->game, &read, error))
        return false;
    json_array_append(seating->thinking, kept);
    seating->revision++;
    return true;
}

bool seating_undo(Seating *seating, GError **error) {
    int length = game_last_turn_of(seating->game, seating_person(seating));
    if (length < 0)
        return FAIL(error, ERROR_BAD_INPUT, "there is no move of yours to take back");
    game_undo(seating->game, length);
    while (json_array_remove(seating->thinking, (size_t)length) == 0)
        continue;
    seating->revision++;
    return true;
}
