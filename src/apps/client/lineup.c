#include "client/lineup.h"

#include "data/data_path.h"
#include "formats/equipment.h"
#include "util/platform.h"

static bool name_is_taken(const Lineup *lineup, const char *name) {
    for (int player = 0; player < lineup->players; player++)
        if (g_str_equal(lineup->participants[player].name, name))
            return true;
    return false;
}

static char *unique_name(const Lineup *lineup, const char *label) {
    g_autoptr(GString) name = g_string_new(label);
    for (int copy = 2; name_is_taken(lineup, name->str); copy++)
        g_string_printf(name, "%s#%d", label, copy);
    return g_utf8_make_valid(name->str, -1);
}

bool lineup_add_player(Lineup *lineup, const char *text, GError **error) {
    if (lineup->players == MAX_PLAYERS)
        return FAIL(error, ERROR_BAD_INPUT, "a match takes at most %d players", MAX_PLAYERS);
    PlayerSpec *spec = player_spec_parse(text, error);
    if (!spec)
        return false;
    lineup->participants[lineup->players] = (Participant){
        .name = unique_name(lineup, spec->label),
        .text = g_utf8_make_valid(text, -1),
        .spec = spec,
    };
    lineup->players++;
    return true;
}

// The options that the player's process has once the referee has set it up.
static bool choose_options(const Lineup *lineup, const Participant *participant, Options *options,
                           GError **error) {
    options->challenge = lineup->challenge;
    options->threads = max_int(1, lineup->threads);
    if (!options_choose(options, &lineup->data, error) ||
        !player_spec_apply(participant->spec, options, error))
        return false;
    return options->challenge == lineup->challenge ||
           FAIL(error, ERROR_BAD_OPTION, "the challenge rule is the match's: use --challenge");
}

static bool check_same_equipment(const Rules *players, const Rules *referees, GError **error) {
    if (alphabet_hash(players->alphabet) == alphabet_hash(referees->alphabet) &&
        layout_hash(players->layout) == layout_hash(referees->layout))
        return true;
    return FAIL(error, ERROR_BAD_OPTION, "the match is played with the %s tiles on the %s board",
                referees->alphabet->name, referees->layout->name);
}

// Its own process may have heard no flag, as when a saved game chose them.
static void pass_on_equipment(const Choices *data, PlayerSpec *spec) {
    if (data->tiles)
        player_spec_default(spec, "LetterDistribution", data->tiles);
    if (data->board)
        player_spec_default(spec, "Board", data->board);
}

static bool load_builtin(const Lineup *lineup, Participant *participant, Catalog *catalog,
                         GError **error) {
    pass_on_equipment(&lineup->data, participant->spec);
    g_auto(Options) options;
    options_init(&options);
    if (!choose_options(lineup, participant, &options, error))
        return false;
    Choices choices = options.data;
    Setup setup;
    catalog_set_data_path(catalog, options.data_path);
    if (!catalog_load(catalog, &choices, &setup, error))
        return false;
    participant->knowledge = setup.knowledge;
    participant->request = options_request(&options);
    return check_same_equipment(&setup.rules, &lineup->setup.rules, error);
}

// On the standard board, another program is taken to know the tiles that a lexicon's name implies.
static void tell_equipment(const Setup *setup, PlayerSpec *spec) {
    const Rules *rules = &setup->rules;
    bool usual_board = g_str_equal(rules->layout->name, DEFAULT_BOARD);
    const char *usual_tiles = known_tiles_of(setup->knowledge.lexicon->name);
    if (!usual_board)
        player_spec_default(spec, "Board", rules->layout->name);
    if (!usual_board || !g_str_equal(rules->alphabet->name, usual_tiles))
        player_spec_default(spec, "LetterDistribution", rules->alphabet->name);
}

bool lineup_load(Lineup *lineup, Catalog *catalog, GError **error) {
    g_autofree char *executable = executable_path();
    lineup->executable = g_strdup(executable ? executable : "jackdaw");
    if (lineup->lexicon)
        lineup->data.lexicon = catalog_name_lexicon(catalog, lineup->lexicon);
    if (!catalog_load(catalog, &lineup->data, &lineup->setup, error))
        return false;
    lineup->setup.rules.challenge = lineup->challenge;
    for (int player = 0; player < lineup->players; player++) {
        Participant *participant = &lineup->participants[player];
        if (!participant->spec->builtin) {
            tell_equipment(&lineup->setup, participant->spec);
        } else if (!load_builtin(lineup, participant, catalog, error)) {
            error_locate(error, ERROR_BAD_OPTION, "player %s: ", participant->name);
            return false;
        }
    }
    return true;
}

MoveLimit lineup_limit(const Lineup *lineup, const Participant *participant) {
    const PlayerSpec *spec = participant->spec;
    MoveLimit own = {spec->movetime_ms,
                     .clock = {.initial_ms = spec->clock_ms, .increment_ms = spec->increment_ms}};
    MoveLimit limit = spec->movetime_ms || spec->clock_ms ? own : lineup->limit;
    limit.clock.has_no_overtime = lineup->overtime_loses;
    return limit;
}

bool lineup_request_with(const Lineup *lineup, const Participant *participant,
                         const Setting *settings, int count, Request *request, GError **error) {
    g_auto(Options) options;
    options_init(&options);
    bool is_sound = choose_options(lineup, participant, &options, error);
    for (int i = 0; is_sound && i < count; i++)
        is_sound = options_set(&options, settings[i].name, settings[i].value, error);
    *request = options_request(&options);
    return is_sound;
}

void lineup_clear(Lineup *lineup) {
    g_free(lineup->executable);
    while (lineup->players > 0) {
        Participant *participant = &lineup->participants[--lineup->players];
        g_free(participant->name);
        g_free(participant->text);
        player_spec_free(participant->spec);
    }
}
