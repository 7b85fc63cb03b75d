#include "serve/requests.h"

#include "base/memory.h"
#include "engine/player_spec.h"
#include "serve/analysis.h"
#include "serve/describe.h"
#include "serve/heat.h"
#include "serve/scoresheet.h"
#include "serve/source.h"
#include "serve/study.h"

static json_t *start_game(Host *host, const json_t *request, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_start(host, request, error);
    return hosted ? scoresheet_describe(hosted) : NULL;
}

static json_t *show_game(Host *host, const json_t *request, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_find(host, request, error);
    return hosted ? scoresheet_describe(hosted) : NULL;
}

// Refusals for the other seat would tell, tile by tile, what is on its rack.
static bool check_persons_turn(const HostedGame *hosted, GError **error) {
    return game_mover(hosted->game) == hosted_game_person(hosted) ||
           FAIL(error, ERROR_BAD_MOVE, "it is not your turn");
}

// The page times the person, since their clock runs only while they can see the board.
static json_t *make_move(Host *host, const json_t *request, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_find(host, request, error);
    const char *move = NULL;
    int ms = (int)CLAMP(json_number_value(json_object_get(request, "ms")), 0, MAX_REFEREED_MS);
    bool made = hosted && check_persons_turn(hosted, error) &&
                json_get_text(request, "move", &move, error) &&
                hosted_game_move(hosted, move, ms, NULL, error);
    return made ? scoresheet_describe(hosted) : NULL;
}

static json_t *take_back(Host *host, const json_t *request, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_find(host, request, error);
    return hosted && hosted_game_undo(hosted, error) ? scoresheet_describe(hosted) : NULL;
}

static json_t *give_setup(const Setup *setup, const json_t *request, GError **error) {
    (void)request;
    (void)error;
    return describe_setup(setup);
}

// Each needs the host, only its store, or nothing but what the request brings.
static const struct {
    const char *name;
    json_t *(*of_host)(Host *host, const json_t *request, GError **error);
    json_t *(*of_store)(Store *store, const json_t *request, GError **error);
    json_t *(*of_nothing)(const Setup *setup, const json_t *request, GError **error);
} requests[] = {
    {"new", .of_host = start_game},
    {"game", .of_host = show_game},
    {"move", .of_host = make_move},
    {"undo", .of_host = take_back},
    {"open", .of_host = source_open},
    {"import", .of_host = study_import},
    {"study", .of_host = study_show},
    {"vary", .of_host = study_vary},
    {"note", .of_host = study_annotate},
    {"prune", .of_host = study_prune},
    {"export", .of_host = study_export},
    {"games", .of_store = document_list},
    {"restore", .of_store = document_restore},
    {"delete", .of_store = document_delete},
    {"undelete", .of_store = document_undelete},
    {"setup", .of_nothing = give_setup},
    {"try", .of_nothing = analysis_try},
    {"line", .of_nothing = analysis_line},
    {"heat", .of_nothing = heat_after_move},
    {"record", .of_nothing = scoresheet_of_turns},
};

json_t *request_answer(Host *host, const Setup *setup, const json_t *request, GError **error) {
    const char *name = json_string_value(json_object_get(request, "request"));
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (g_strcmp0(name, requests[i].name) == 0)
            return requests[i].of_host    ? requests[i].of_host(host, request, error)
                   : requests[i].of_store ? requests[i].of_store(host->store, request, error)
                                          : requests[i].of_nothing(setup, request, error);
    (void)FAIL(error, ERROR_BAD_INPUT, "this is no request that the referee knows");
    return NULL;
}
