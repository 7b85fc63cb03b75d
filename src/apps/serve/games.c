#include "serve/games.h"

#include "engine/player_spec.h"
#include "gcg/resume.h"
#include "notation/moves.h"

void hosted_game_free(HostedGame *hosted) {
    json_decref(hosted->document);
    game_free(hosted->game);
    json_decref(hosted->thinking);
    g_free(hosted);
}

// Takes over the document.
static HostedGame *hosted_game_new(Host *host, json_t *document) {
    HostedGame *hosted = g_new(HostedGame, 1);
    *hosted = (HostedGame){host, document, .game = game_new(), .thinking = json_array()};
    return hosted;
}

int hosted_game_person(const HostedGame *hosted) {
    return !hosted->players[0] ? 0 : !hosted->players[1] ? 1 : NO_SEAT;
}

const char *hosted_game_name(const HostedGame *hosted, int seat) {
    return hosted->players[seat] ? hosted->players[seat] : "You";
}

// Only a row of the table will do, so a page can name no program and set no option.
static bool read_player(const json_t *value, const char **name, GError **error) {
    *name = NULL;
    for (const NamedPlayer *player = named_players; player->name; player++)
        if (g_strcmp0(json_string_value(value), player->name) == 0)
            *name = player->name;
    return *name || json_is_null(value) ||
           FAIL(error, ERROR_BAD_INPUT, "a player is a built-in one, or null for the person");
}

static bool read_players(const json_t *terms, const char *players[2], GError **error) {
    const json_t *listed = json_object_get(terms, "players");
    return read_player(json_array_get(listed, 0), &players[0], error) &&
           read_player(json_array_get(listed, 1), &players[1], error) &&
           (players[0] || players[1] ||
            FAIL(error, ERROR_BAD_INPUT, "at least one player must be built in"));
}

static bool read_clock(const json_t *terms, TimeControl *control, GError **error) {
    const json_t *clock = json_object_get(terms, "clock");
    *control = (TimeControl){0};
    return !json_is_object(clock) ||
           (json_get_int64(clock, "ms", 1, MAX_REFEREED_MS, &control->initial_ms, error) &&
            json_get_int64(clock, "increment", 0, MAX_REFEREED_MS, &control->increment_ms, error));
}

static bool deal(HostedGame *hosted, GError **error) {
    const json_t *terms = json_object_get(hosted->document, "origin");
    const char *gcg = document_text(terms, "gcg");
    const char *challenge = document_text(terms, "challenge");
    const Lexicon *lexicon = hosted->setup.knowledge.lexicon;
    Rules rules = hosted->setup.rules;
    Game *game = hosted->game;
    TimeControl control;
    uint64_t seed = 0;
    if (!lexicon)
        return FAIL(error, ERROR_BAD_INPUT, "no word list is installed for these tiles");
    if (!read_players(terms, hosted->players, error) || !read_clock(terms, &control, error) ||
        !json_get_hash(terms, "seed", &seed, error) ||
        (challenge && !challenge_rule_parse(challenge, &rules.challenge, error)))
        return false;
    if (!gcg) {
        Bag bag = bag_shuffled(rules.alphabet, seed);
        game_start(game, &rules, lexicon, &bag, control);
        return true;
    }
    g_autoptr(GcgRecord) record = gcg_read(gcg, &rules, error);
    if (!record || !game_resume(game, &rules, lexicon, record, seed, error))
        return false;
    game->clocks[0] = game->clocks[1] = game_clock_start(control);
    return true;
}

// A play that has been stored is not looked up again, since its word list may have been replaced.
static bool make_move(Game *game, const char *text, bool is_stored, GError **error) {
    const View *view = game_view(game);
    Turn turn;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, error))
        return false;
    if (turn.tiles_hidden)
        return FAIL(error, ERROR_BAD_MOVE, "name the tiles to exchange");
    if (!is_stored || turn.move.kind != MOVE_PLAY)
        return game_move(game, &turn.move, error);
    play_normalise(&view->position.board, &turn.move);
    return game_repeat_turn(game, &(Turn){.move = turn.move}, error);
}

static bool take_step(HostedGame *hosted, const json_t *step, bool is_stored, GError **error) {
    Game *game = hosted->game;
    GameClock *clock = &game->clocks[game_mover(game)];
    const char *move = NULL;
    int ms = 0;
    if (!json_get_text(step, "move", &move, error) ||
        !json_get_int(step, "ms", 0, MAX_REFEREED_MS, &ms, error) ||
        !make_move(game, move, is_stored, error))
        return false;
    game_clock_press(clock, ms * NS_PER_MS);
    json_t *thinking = json_object_get(step, "thinking");
    if ((int)json_array_size(hosted->thinking) < game_length(game))
        json_array_append(hosted->thinking, thinking ? thinking : json_null());
    return true;
}

// The state holds how many turns of the record that it began with are "kept", and "moves" since.
static bool play_through(HostedGame *hosted, const json_t *state, GError **error) {
    Game *game = hosted->game;
    int kept = 0;
    if (!deal(hosted, error) || !json_get_int(state, "kept", 0, MAX_GCG_EVENTS, &kept, error))
        return false;
    if (kept < game_length(game))
        game_undo(game, kept);
    json_array_clear(hosted->thinking);
    for (int index = 0; index < game_length(game); index++)
        json_array_append_new(hosted->thinking, json_null());
    hosted->persons_last = -1;
    const json_t *moves = json_object_get(state, "moves");
    for (size_t index = 0; index < json_array_size(moves); index++) {
        if (game_mover(game) == hosted_game_person(hosted))
            hosted->persons_last = (int)index;
        if (!take_step(hosted, json_array_get(moves, index), true, error))
            return false;
    }
    return true;
}

static bool store_state(HostedGame *hosted, json_t *state, const char *action, GError **error) {
    const Game *game = hosted->game;
    int scores[2];
    for (int seat = 0; seat < 2; seat++)
        scores[seat] =
            game->ending ? game_final_score(game, seat) : game_view(game)->position.scores[seat];
    json_t *summary = json_pack("{s[ss] s[ii] si sb}", "names", hosted_game_name(hosted, 0),
                                hosted_game_name(hosted, 1), "scores", scores[0], scores[1],
                                "turns", game_length(game), "over", game->ending != ENDING_NONE);
    return document_change(hosted->host->store, hosted->document, state, summary, action, error);
}

HostedGame *hosted_game_start(Host *host, const json_t *request, GError **error) {
    const char *players[2];
    TimeControl control;
    Setup setup;
    if (!read_players(request, players, error) || !read_clock(request, &control, error) ||
        !host_choose_setup(host, request, &setup, error))
        return NULL;
    json_t *clock = control.initial_ms ? json_pack("{sI sI}", "ms", (json_int_t)control.initial_ms,
                                                   "increment", (json_int_t)control.increment_ms)
                                       : NULL;
    json_t *terms = json_pack("{s[s?s?] so ss* so* ss*}", "players", players[0], players[1], "seed",
                              json_hash(random_next(&host->seeds)), "challenge",
                              document_text(request, "challenge"), "clock", clock, "gcg",
                              document_text(request, "gcg"));
    const char *kind = players[0] && players[1] ? KIND_WATCH : KIND_PLAY;
    g_autoptr(HostedGame) hosted =
        hosted_game_new(host, document_new(NULL, kind, host_name_setup(&setup), terms));
    g_autoptr(json_t) state = json_pack("{si s[]}", "kept", MAX_GCG_EVENTS, "moves");
    hosted->setup = setup;
    if (!play_through(hosted, state, error))
        return NULL;
    json_object_set_new(state, "kept", json_integer(game_length(hosted->game)));
    return store_state(hosted, state, NULL, error) ? g_steal_pointer(&hosted) : NULL;
}

HostedGame *hosted_game_find(Host *host, const json_t *request, GError **error) {
    json_t *document = document_find(host->store, request, error);
    if (!document)
        return NULL;
    g_autoptr(HostedGame) hosted = hosted_game_new(host, document);
    bool is_sound =
        (!document_is_study(document) ||
         FAIL(error, ERROR_BAD_INPUT, "this game belongs to Analyse")) &&
        host_load_setup(host, json_object_get(document, "data"), &hosted->setup, error) &&
        play_through(hosted, json_object_get(document, "state"), error);
    return is_sound ? g_steal_pointer(&hosted) : NULL;
}

bool hosted_game_move(HostedGame *hosted, const char *move, int ms, json_t *thinking,
                      GError **error) {
    g_autoptr(json_t) step = json_pack("{ss si sO*}", "move", move, "ms", ms, "thinking", thinking);
    json_t *state = json_object_get(hosted->document, "state");
    if (!take_step(hosted, step, false, error))
        return false;
    json_array_append(json_object_get(state, "moves"), step);
    return store_state(hosted, state, NULL, error);
}

bool hosted_game_undo(HostedGame *hosted, GError **error) {
    g_autoptr(json_t) state = json_deep_copy(json_object_get(hosted->document, "state"));
    json_t *moves = json_object_get(state, "moves");
    int last_turn = game_last_turn_of(hosted->game, hosted_game_person(hosted));
    if (hosted->persons_last < 0 && last_turn < hosted->game->given_turns)
        return FAIL(error, ERROR_BAD_INPUT, "there is no move of yours to take back");
    if (hosted->persons_last < 0)
        json_object_set_new(state, "kept", json_integer(last_turn));
    while (json_array_remove(moves, (size_t)MAX(hosted->persons_last, 0)) == 0)
        continue;
    return play_through(hosted, state, error) && store_state(hosted, state, "Take back", error);
}
