#include "serve/requests.h"

#include "base/memory.h"
#include "player/strategy.h"
#include "serve/analysis.h"
#include "serve/describe.h"
#include "serve/scoresheet.h"

// Only a row of the table will do, so a page can name no program and set no option.
static bool read_player(const json_t *value, const char **name, GError **error) {
    *name = NULL;
    for (const NamedPlayer *player = named_players; player->name; player++)
        if (g_strcmp0(json_string_value(value), player->name) == 0)
            *name = player->name;
    return *name || json_is_null(value) ||
           FAIL(error, ERROR_BAD_INPUT, "a player is a built-in one, or null for the person");
}

static bool read_players(const json_t *request, const char *players[2], GError **error) {
    const json_t *listed = json_object_get(request, "players");
    return read_player(json_array_get(listed, 0), &players[0], error) &&
           read_player(json_array_get(listed, 1), &players[1], error) &&
           (players[0] || players[1] ||
            FAIL(error, ERROR_BAD_INPUT, "at least one player must be built in"));
}

static json_t *start_game(GameStore *store, const json_t *request, GError **error) {
    const char *players[2];
    if (!read_players(request, players, error))
        return NULL;
    const char *gcg = json_string_value(json_object_get(request, "gcg"));
    g_autoptr(GcgRecord) record = gcg ? gcg_read(gcg, &store->setup->rules, error) : NULL;
    HostedGame *hosted = record || !gcg ? game_store_open(store, players, record, error) : NULL;
    return hosted ? scoresheet_describe(hosted) : NULL;
}

static json_t *show_game(GameStore *store, const json_t *request, GError **error) {
    HostedGame *hosted = game_store_find(store, request, error);
    return hosted ? scoresheet_describe(hosted) : NULL;
}

// Refusals for the other seat would tell, tile by tile, what is on its rack.
static bool check_persons_turn(const HostedGame *hosted, GError **error) {
    return game_mover(hosted->game) == hosted_game_person(hosted) ||
           FAIL(error, ERROR_BAD_MOVE, "it is not your turn");
}

static json_t *make_move(GameStore *store, const json_t *request, GError **error) {
    HostedGame *hosted = game_store_find(store, request, error);
    const char *move = NULL;
    bool made = hosted && check_persons_turn(hosted, error) &&
                json_get_text(request, "move", &move, error) &&
                hosted_game_move(hosted, move, json_null(), error);
    return made ? scoresheet_describe(hosted) : NULL;
}

static json_t *take_back(GameStore *store, const json_t *request, GError **error) {
    HostedGame *hosted = game_store_find(store, request, error);
    return hosted && hosted_game_undo(hosted, error) ? scoresheet_describe(hosted) : NULL;
}

static json_t *give_setup(const Setup *setup, const json_t *request, GError **error) {
    (void)request;
    (void)error;
    return describe_setup(setup);
}

static json_t *open_file(GameStore *store, const json_t *request, GError **error) {
    return analysis_open(store->setup, store->encoding, request, error);
}

// Each needs what the server keeps, or else nothing but what it brings.
static const struct {
    const char *name;
    json_t *(*of_game)(GameStore *store, const json_t *request, GError **error);
    json_t *(*of_nothing)(const Setup *setup, const json_t *request, GError **error);
} requests[] = {
    {"new", .of_game = start_game},
    {"game", .of_game = show_game},
    {"move", .of_game = make_move},
    {"undo", .of_game = take_back},
    {"setup", .of_nothing = give_setup},
    {"try", .of_nothing = analysis_try},
    {"line", .of_nothing = analysis_line},
    {"open", .of_game = open_file},
    {"record", .of_nothing = scoresheet_of_turns},
};

json_t *request_answer(GameStore *store, const json_t *request, GError **error) {
    const char *name = json_string_value(json_object_get(request, "request"));
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (g_strcmp0(name, requests[i].name) == 0)
            return requests[i].of_game ? requests[i].of_game(store, request, error)
                                       : requests[i].of_nothing(store->setup, request, error);
    (void)FAIL(error, ERROR_BAD_INPUT, "this is no request that the referee knows");
    return NULL;
}
