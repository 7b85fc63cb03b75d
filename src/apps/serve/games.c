#include "serve/games.h"

#include "gcg/resume.h"
#include "notation/moves.h"

static void hosted_game_free(HostedGame *hosted) {
    g_free(hosted->id);
    game_free(hosted->game);
    json_decref(hosted->thinking);
    g_free(hosted);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HostedGame, hosted_game_free)

void game_store_clear(GameStore *store) {
    g_queue_clear_full(&store->games, (GDestroyNotify)hosted_game_free);
}

static bool deal(GameStore *store, Game *game, const GcgRecord *record, GError **error) {
    const Rules *rules = &store->setup->rules;
    const Lexicon *lexicon = store->setup->knowledge.lexicon;
    uint64_t seed = random_next(&store->seeds);
    if (record)
        return game_resume(game, rules, lexicon, record, seed, error);
    Bag bag = bag_shuffled(rules->alphabet, seed);
    game_start(game, rules, lexicon, &bag, (TimeControl){0});
    return true;
}

HostedGame *game_store_open(GameStore *store, const char *const players[2], const GcgRecord *record,
                            GError **error) {
    g_autoptr(HostedGame) hosted = g_new(HostedGame, 1);
    *hosted = (HostedGame){
        .id = g_uuid_string_random(),
        .players = {players[0], players[1]},
        .game = game_new(),
        .thinking = json_array(),
    };
    if (!deal(store, hosted->game, record, error))
        return NULL;
    for (int index = 0; index < game_length(hosted->game); index++)
        json_array_append_new(hosted->thinking, json_null());
    if (store->games.length == MAX_HOSTED_GAMES)
        hosted_game_free(g_queue_pop_tail(&store->games));
    g_queue_push_head(&store->games, hosted);
    return g_steal_pointer(&hosted);
}

HostedGame *game_store_find_id(GameStore *store, const char *id, GError **error) {
    for (GList *link = store->games.head; link; link = link->next) {
        HostedGame *hosted = link->data;
        if (g_str_equal(hosted->id, id)) {
            g_queue_unlink(&store->games, link);
            g_queue_push_head_link(&store->games, link);
            return hosted;
        }
    }
    (void)FAIL(error, ERROR_BAD_INPUT, "the server no longer has this game");
    return NULL;
}

HostedGame *game_store_find(GameStore *store, const json_t *request, GError **error) {
    const char *id = NULL;
    return json_get_text(request, "game", &id, error) ? game_store_find_id(store, id, error) : NULL;
}

int hosted_game_person(const HostedGame *hosted) {
    return !hosted->players[0] ? 0 : !hosted->players[1] ? 1 : NO_SEAT;
}

static bool read_move(const View *view, const char *text, Move *move, GError **error) {
    Turn turn;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, error))
        return false;
    *move = turn.move;
    return !turn.tiles_hidden || FAIL(error, ERROR_BAD_MOVE, "name the tiles to exchange");
}

bool hosted_game_move(HostedGame *hosted, const char *move, json_t *thinking, GError **error) {
    g_autoptr(json_t) kept = thinking;
    Move read;
    if (!read_move(game_view(hosted->game), move, &read, error) ||
        !game_move(hosted->game, &read, error))
        return false;
    json_array_append(hosted->thinking, kept);
    hosted->revision++;
    return true;
}

bool hosted_game_undo(HostedGame *hosted, GError **error) {
    int length = game_last_turn_of(hosted->game, hosted_game_person(hosted));
    if (length < 0)
        return FAIL(error, ERROR_BAD_INPUT, "there is no move of yours to take back");
    game_undo(hosted->game, length);
    while (json_array_remove(hosted->thinking, (size_t)length) == 0)
        continue;
    hosted->revision++;
    return true;
}
