#include "serve/requests.h"

#include "base/memory.h"
#include "player/strategy.h"
#include "serve/analysis.h"
#include "serve/describe.h"
#include "serve/scoresheet.h"
#include "serve/upload.h"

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

static json_t *start_game(Tables *tables, const json_t *request, GError **error) {
    const char *players[2];
    if (!read_players(request, players, error))
        return NULL;
    const char *gcg = json_string_value(json_object_get(request, "gcg"));
    g_autoptr(GcgRecord) record = gcg ? gcg_read(gcg, &tables->setup->rules, error) : NULL;
    Seating *seating = record || !gcg ? tables_open(tables, players, record, error) : NULL;
    return seating ? sheet_describe(seating) : NULL;
}

static json_t *show_game(Tables *tables, const json_t *request, GError **error) {
    Seating *seating = tables_find(tables, request, error);
    return seating ? sheet_describe(seating) : NULL;
}

// Refusals for the other seat would tell, tile by tile, what is on its rack.
static bool check_persons_turn(const Seating *seating, GError **error) {
    return game_mover(seating->game) == seating_person(seating) ||
           FAIL(error, ERROR_BAD_MOVE, "it is not your turn");
}

static json_t *make_move(Tables *tables, const json_t *request, GError **error) {
    Seating *seating = tables_find(tables, request, error);
    const char *move = NULL;
    bool made = seating && check_persons_turn(seating, error) &&
                json_get_text(request, "move", &move, error) &&
                seating_move(seating, move, json_null(), error);
    return made ? sheet_describe(seating) : NULL;
}

static json_t *take_back(Tables *tables, const json_t *request, GError **error) {
    Seating *seating = tables_find(tables, request, error);
    return seating && seating_undo(seating, error) ? sheet_describe(seating) : NULL;
}

static json_t *give_setup(const Setup *setup, const json_t *request, GError **error) {
    (void)request;
    (void)error;
    return describe_setup(setup);
}

// Each is about a game that the server keeps, or else about nothing but what it brings.
static const struct {
    const char *name;
    json_t *(*of_game)(Tables *tables, const json_t *request, GError **error);
    json_t *(*of_nothing)(const Setup *setup, const json_t *request, GError **error);
} requests[] = {
    {"new", .of_game = start_game},
    {"game", .of_game = show_game},
    {"move", .of_game = make_move},
    {"undo", .of_game = take_back},
    {"setup", .of_nothing = give_setup},
    {"try", .of_nothing = study_try},
    {"line", .of_nothing = study_line},
    {"open", .of_nothing = upload_open},
    {"record", .of_nothing = record_of_turns},
};

json_t *request_answer(Tables *tables, const json_t *request, GError **error) {
    const char *name = json_string_value(json_object_get(request, "request"));
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (g_strcmp0(name, requests[i].name) == 0)
            return requests[i].of_game ? requests[i].of_game(tables, request, error)
                                       : requests[i].of_nothing(tables->setup, request, error);
    (void)FAIL(error, ERROR_BAD_INPUT, "this is no request that the referee knows");
    return NULL;
}
