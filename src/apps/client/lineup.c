#include "client/lineup.h"

#include "formats/equipment.h"

static bool name_is_taken(const Plan *plan, const char *name) {
    for (int player = 0; player < plan->schedule.players; player++)
        if (g_str_equal(plan->participants[player].name, name))
            return true;
    return false;
}

static char *unique_name(const Plan *plan, const char *label) {
    g_autoptr(GString) name = g_string_new(label);
    for (int copy = 2; name_is_taken(plan, name->str); copy++)
        g_string_printf(name, "%s#%d", label, copy);
    return g_utf8_make_valid(name->str, -1);
}

bool plan_add_player(Plan *plan, const char *text, GError **error) {
    if (plan->schedule.players == MAX_PLAYERS)
        return FAIL(error, ERROR_BAD_INPUT, "a match takes at most %d players", MAX_PLAYERS);
    PlayerSpec *spec = player_spec_parse(text, error);
    if (!spec)
        return false;
    plan->participants[plan->schedule.players] = (Participant){
        .name = unique_name(plan, spec->label),
        .text = g_utf8_make_valid(text, -1),
        .spec = spec,
    };
    plan->schedule.players++;
    return true;
}

// The options that the player's process has once the referee has set it up.
static bool choose_options(const Plan *plan, const Participant *participant, Options *options,
                           GError **error) {
    options->challenge = plan->challenge;
    options->threads = max_int(1, plan->threads);
    if (!options_choose(options, &plan->data, error) ||
        !player_spec_apply(participant->spec, options, error))
        return false;
    return options->challenge == plan->challenge ||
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

static bool load_builtin(const Plan *plan, Participant *participant, Catalog *catalog,
                         GError **error) {
    pass_on_equipment(&plan->data, participant->spec);
    g_auto(Options) options;
    options_init(&options);
    if (!choose_options(plan, participant, &options, error))
        return false;
    Choices choices = options.data;
    Setup setup;
    catalog_set_data_path(catalog, options.data_path);
    if (!catalog_load(catalog, &choices, &setup, error))
        return false;
    participant->knowledge = setup.knowledge;
    participant->request = options_request(&options);
    return check_same_equipment(&setup.rules, &plan->setup.rules, error);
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

bool plan_load(Plan *plan, Catalog *catalog, GError **error) {
    if (plan->lexicon)
        plan->data.lexicon = catalog_name_lexicon(catalog, plan->lexicon);
    if (!catalog_load(catalog, &plan->data, &plan->setup, error))
        return false;
    plan->setup.rules.challenge = plan->challenge;
    for (int player = 0; player < plan->schedule.players; player++) {
        Participant *participant = &plan->participants[player];
        if (!participant->spec->builtin) {
            tell_equipment(&plan->setup, participant->spec);
        } else if (!load_builtin(plan, participant, catalog, error)) {
            error_locate(error, ERROR_BAD_OPTION, "player %s: ", participant->name);
            return false;
        }
    }
    return true;
}

void plan_clear(Plan *plan) {
    while (plan->schedule.players > 0) {
        Participant *participant = &plan->participants[--plan->schedule.players];
        g_free(participant->name);
        g_free(participant->text);
        player_spec_free(participant->spec);
    }
}
