#include "match/store/manifest.h"

#include <inttypes.h>

#include "eval/network/network.h"
#include "formats/equipment.h"
#include "match/store/journal.h"
#include "notation/moves.h"

static json_t *data_json(const char *name, uint64_t hash) {
    g_autofree char *text = g_utf8_make_valid(name, -1);
    return json_pack("{ss so}", "name", text, "hash", json_hash(hash));
}

static json_t *lexicon_json(const Lexicon *lexicon) {
    return data_json(lexicon->name, lexicon->words_hash);
}

static json_t *leaves_json(const Leaves *leaves) {
    size_t size = leaves_table_length(&leaves->index) * sizeof *leaves->values;
    return data_json(leaves->name, leaves->values ? hash_bytes(0, leaves->values, size) : 0);
}

static json_t *network_json(const Network *network) {
    return network ? data_json(network->name, hash_bytes(0, network->block, sizeof *network->block))
                   : NULL;
}

static json_t *limits_json(const MoveLimit *limit, int threads) {
    // clang-format off
    return json_pack("{so so so so so}",
        "movetime_ms", json_positive_or_null(limit->movetime_ms),
        "iterations", json_positive_or_null(limit->iterations),
        "clock_ms", json_positive_or_null(limit->clock.initial_ms),
        "increment_ms", json_positive_or_null(limit->clock.increment_ms),
        "threads", json_positive_or_null(threads));
    // clang-format on
}

static json_t *participant_json(const Lineup *lineup, const Participant *participant) {
    const PlayerSpec *spec = participant->spec;
    MoveLimit limit = lineup_limit(lineup, participant);
    // clang-format off
    return json_pack("{ss ss so? so? so? so?}",
        "name", participant->name,
        "player", participant->text,
        "lexicon", spec->builtin ? lexicon_json(participant->knowledge.lexicon) : NULL,
        "leaves", spec->builtin ? leaves_json(participant->knowledge.leaves) : NULL,
        "network", network_json(participant->knowledge.network),
        "limits", spec->movetime_ms || spec->clock_ms ? limits_json(&limit, lineup->threads) : NULL);
    // clang-format on
}

static json_t *sprt_json(const Schedule *schedule) {
    const SprtTerms *terms = &schedule->sprt;
    return json_pack("{sf sf sf sf so?}", "elo0", terms->elo0, "elo1", terms->elo1, "alpha",
                     terms->alpha, "beta", terms->beta, "luck_judge",
                     terms->is_adjusted ? json_hash(schedule->luck_judge) : NULL);
}

static json_t *openings_json(const Openings *openings) {
    return json_pack("{si so}", "count", (int)openings->lines->len, "hash",
                     json_hash(openings->hash));
}

// The settings that a reader of version 1 would pass over, and so misread the match.
static json_t *later_settings_json(const MatchPlan *plan) {
    const Lineup *lineup = plan->lineup;
    const Rules *rules = &lineup->setup.rules;
    // clang-format off
    return json_pack("{si si si ss so? so? so?}",
        "bingo_bonus", rules->bingo_bonus,
        "exchange_minimum", rules->exchange_minimum,
        "scoreless_turns", rules->scoreless_limit,
        "overtime", lineup->overtime_loses ? "loss" : "penalty",
        "margin_ms", lineup->has_margin ? json_integer(lineup->margin_ms) : NULL,
        "openings", plan->openings ? openings_json(plan->openings) : NULL,
        "sprt", schedule_has_sprt(&plan->schedule) ? sprt_json(&plan->schedule) : NULL);
    // clang-format on
}

static json_t *later_settings_of_version_1(void) {
    Lineup lineup = {.setup.rules = rules_standard(NULL, NULL)};
    return later_settings_json(&(MatchPlan){.lineup = &lineup});
}

static int oldest_version_for(const MatchPlan *plan) {
    for (int player = 0; player < plan->schedule.players; player++) {
        const PlayerSpec *spec = plan->lineup->participants[player].spec;
        if (spec->movetime_ms || spec->clock_ms)
            return 2;
    }
    g_autoptr(json_t) settings = later_settings_json(plan);
    g_autoptr(json_t) usual = later_settings_of_version_1();
    return json_equal(settings, usual) ? 1 : 2;
}

static json_t *job_array_json(const JobArray *array) {
    return array->count ? json_pack("{si si}", "first", array->first, "step", array->step) : NULL;
}

static json_t *settings_json(const MatchPlan *plan) {
    const Rules *rules = &plan->lineup->setup.rules;
    const Schedule *schedule = &plan->schedule;
    json_t *players = json_array();
    for (int player = 0; player < schedule->players; player++)
        json_array_append_new(players,
                              participant_json(plan->lineup, &plan->lineup->participants[player]));
    const char *leaves = plan->lineup->data.leaves;
    // clang-format off
    json_t *settings = json_pack("{si ss sI si sb sb sb si si so? ss so so* so so so so? so}",
        "format_version", oldest_version_for(plan),
        "referee", "Jackdaw " JACKDAW_VERSION,
        "seed", (json_int_t)schedule->seed,
        "games_per_pairing", schedule->games,
        "paired", schedule->paired,
        "gauntlet", schedule->gauntlet,
        "until_decided", schedule->until_decided,
        "shard", plan->shard.number,
        "shards", plan->shard.count,
        "job_array", job_array_json(&plan->job_array),
        "challenge", challenge_rule_name(rules->challenge),
        "limits", limits_json(&plan->lineup->limit, plan->lineup->threads),
        "board", json_string(rules->layout->name),
        "board_hash", json_hash(layout_hash(rules->layout)),
        "tiles", data_json(rules->alphabet->name, alphabet_hash(rules->alphabet)),
        "lexicon", lexicon_json(plan->lineup->setup.knowledge.lexicon),
        "leaves", leaves ? json_take_text(g_utf8_make_valid(leaves, -1)) : NULL,
        "players", players);
    // clang-format on
    json_object_update_new(settings, later_settings_json(plan));
    return settings;
}

static bool read_names(Manifest *manifest, GError **error) {
    const json_t *players = json_object_get(manifest->json, "players");
    size_t count = json_array_size(players);
    if (count < 2 || count > MAX_PLAYERS)
        return FAIL(error, ERROR_BAD_INPUT, "\"players\" must list from 2 to %d", MAX_PLAYERS);
    manifest->schedule.players = (int)count;
    for (size_t player = 0; player < count; player++) {
        json_t *settings = json_array_get(players, player);
        json_object_update_missing_new(settings, json_pack("{sn}", "limits"));
        if (!json_get_text(settings, "name", &manifest->names[player], error))
            return false;
    }
    return json_get_text(json_object_get(manifest->json, "lexicon"), "name", &manifest->lexicon,
                         error);
}

static bool read_schedule(const json_t *json, Schedule *schedule, GError **error) {
    int64_t seed = 0;
    if (!json_get_int64(json, "seed", 0, INT64_MAX, &seed, error) ||
        !json_get_int(json, "games_per_pairing", 2, MAX_GAMES, &schedule->games, error))
        return false;
    schedule->seed = (uint64_t)seed;
    schedule->paired = json_is_true(json_object_get(json, "paired"));
    schedule->gauntlet = json_is_true(json_object_get(json, "gauntlet"));
    schedule->until_decided = json_is_true(json_object_get(json, "until_decided"));
    return schedule->games % 2 == 0 ||
           FAIL(error, ERROR_BAD_INPUT, "\"games_per_pairing\" must be even");
}

static bool read_sprt(const json_t *json, Schedule *schedule, GError **error) {
    SprtTerms *terms = &schedule->sprt;
    terms->is_adjusted = json_is_string(json_object_get(json, "luck_judge"));
    return json_is_null(json) ||
           (json_get_number(json, "elo0", -MAX_SPRT_ELO, MAX_SPRT_ELO, &terms->elo0, error) &&
            json_get_number(json, "elo1", -MAX_SPRT_ELO, MAX_SPRT_ELO, &terms->elo1, error) &&
            json_get_number(json, "alpha", LEAST_SPRT_RISK, MOST_SPRT_RISK, &terms->alpha, error) &&
            json_get_number(json, "beta", LEAST_SPRT_RISK, MOST_SPRT_RISK, &terms->beta, error) &&
            json_get_hash(json, "luck_judge", &schedule->luck_judge, error));
}

// Where it does not say, tasks are taken to have the numbers of their shards.
static bool read_job_array(const json_t *json, JobArray *array, int shards, GError **error) {
    *array = (JobArray){1, 1, shards};
    return !json_is_object(json) ||
           (json_get_int(json, "first", 0, INT_MAX, &array->first, error) &&
            json_get_int(json, "step", 1, INT_MAX, &array->step, error));
}

static bool read_settings(Manifest *manifest, GError **error) {
    json_t *json = manifest->json;
    json_object_update_missing_new(json,
                                   json_pack("{sb sb si si}", "gauntlet", false, "until_decided",
                                             false, "shard", 1, "shards", 1));
    json_object_update_missing_new(json, later_settings_of_version_1());
    Shard *shard = &manifest->shard;
    return read_schedule(json, &manifest->schedule, error) && read_names(manifest, error) &&
           read_sprt(json_object_get(json, "sprt"), &manifest->schedule, error) &&
           json_get_int(json, "shards", 1, MAX_SHARDS, &shard->count, error) &&
           json_get_int(json, "shard", 1, shard->count, &shard->number, error) &&
           read_job_array(json_object_get(json, "job_array"), &manifest->job_array, shard->count,
                          error);
}

Manifest *manifest_of_plan(const MatchPlan *plan) {
    Manifest *manifest = g_new0(Manifest, 1);
    manifest->json = settings_json(plan);
    read_settings(manifest, NULL);
    return manifest;
}

Manifest *manifest_load(const char *folder, GError **error) {
    g_autofree char *path = g_build_filename(folder, MANIFEST_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        (void)FAIL(error, ERROR_BAD_INPUT, "%s is not a folder of results: it has no %s", folder,
                   MANIFEST_FILE);
        return NULL;
    }
    g_autoptr(Manifest) manifest = g_new0(Manifest, 1);
    manifest->json = settings_file_read(folder, MANIFEST_FILE, RESULTS_VERSION, error);
    if (!manifest->json)
        return NULL;
    if (read_settings(manifest, error))
        return g_steal_pointer(&manifest);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return NULL;
}

void manifest_free(Manifest *manifest) {
    json_decref(manifest->json);
    g_free(manifest);
}

char *manifest_difference(const Manifest *found, const Manifest *wanted) {
    g_autoptr(json_t) shared = json_copy(wanted->json);
    // Leaves that decide moves are compared under the players that use them.
    const char *incidental[] = {"format_version", "referee", "shard", "job_array", "leaves"};
    for (size_t i = 0; i < G_N_ELEMENTS(incidental); i++)
        json_object_del(shared, incidental[i]);
    return json_difference(found->json, shared);
}

static bool hash_agrees(const json_t *recorded, uint64_t hash) {
    g_autoptr(json_t) found = json_hash(hash);
    return !recorded || json_equal(recorded, found);
}

static bool check_equipment(const Manifest *manifest, const Rules *rules, GError **error) {
    const json_t *tiles = json_object_get(manifest->json, "tiles");
    if (!hash_agrees(json_object_get(tiles, "hash"), alphabet_hash(rules->alphabet)))
        return FAIL(error, ERROR_BAD_INPUT,
                    "the tiles %s differ from the match's: give that file with --tiles",
                    rules->alphabet->name);
    return hash_agrees(json_object_get(manifest->json, "board_hash"), layout_hash(rules->layout)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "the board %s differs from the match's: give that file with --board",
                rules->layout->name);
}

static const char *text_of(const Manifest *manifest, const char *key, const char *part) {
    const json_t *setting = json_object_get(manifest->json, key);
    return json_string_value(part ? json_object_get(setting, part) : setting);
}

const char *manifest_leaves(const Manifest *manifest) {
    return text_of(manifest, "leaves", NULL);
}

bool manifest_load_setup(const Manifest *manifest, Catalog *catalog, const Choices *chosen,
                         Setup *setup, GError **error) {
    Choices choices = {
        .lexicon = chosen->lexicon ? chosen->lexicon : manifest->lexicon,
        .tiles = text_of(manifest, "tiles", "name"),
        .board = text_of(manifest, "board", NULL),
        .leaves = chosen->leaves,
        .network = chosen->network,
        .network_is_optional = chosen->network_is_optional,
    };
    if (!catalog_load(catalog, &choices, setup, error))
        return false;
    if (!hash_agrees(json_object_get(json_object_get(manifest->json, "lexicon"), "hash"),
                     setup->knowledge.lexicon->words_hash))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s has other words than the match's %s had: give that list with --lexicon",
                    choices.lexicon, manifest->lexicon);
    const char *challenge = text_of(manifest, "challenge", NULL);
    return (!challenge || challenge_rule_parse(challenge, &setup->rules.challenge, error)) &&
           check_equipment(manifest, &setup->rules, error);
}

static void describe_equipment(GString *text, const Manifest *manifest) {
    const char *tiles = text_of(manifest, "tiles", "name");
    const char *board = text_of(manifest, "board", NULL);
    if (tiles && !g_str_equal(tiles, DEFAULT_TILES))
        g_string_append_printf(text, ", %s tiles", tiles);
    if (board && !g_str_equal(board, DEFAULT_BOARD))
        g_string_append_printf(text, ", %s board", board);
}

static int64_t limit_of(const Manifest *manifest, const char *key) {
    return json_integer_value(json_object_get(json_object_get(manifest->json, "limits"), key));
}

static void describe_later_settings(GString *text, const Manifest *manifest) {
    static const struct {
        const char *key;
        const char *before;
        const char *after;
    } numbers[] = {
        {"bingo_bonus", "bingo bonus ", ""},
        {"exchange_minimum", "exchanges from a bag of ", ""},
        {"scoreless_turns", "", " scoreless turns"},
        {"margin_ms", "margin ", " ms"},
    };
    g_autoptr(json_t) usual = later_settings_of_version_1();
    if (g_strcmp0(text_of(manifest, "overtime", NULL), "loss") == 0)
        g_string_append(text, ", overtime loses");
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const json_t *value = json_object_get(manifest->json, numbers[i].key);
        if (!json_equal(value, json_object_get(usual, numbers[i].key)))
            g_string_append_printf(text, ", %s%lld%s", numbers[i].before, json_integer_value(value),
                                   numbers[i].after);
    }
    json_int_t openings =
        json_integer_value(json_object_get(json_object_get(manifest->json, "openings"), "count"));
    if (openings)
        g_string_append_printf(text, ", %lld opening%s", openings, openings == 1 ? "" : "s");
}

char *manifest_describe(const Manifest *manifest) {
    GString *text = g_string_new(manifest->lexicon);
    const char *challenge = text_of(manifest, "challenge", NULL);
    int64_t movetime_ms = limit_of(manifest, "movetime_ms");
    int64_t iterations = limit_of(manifest, "iterations");
    int64_t seconds = limit_of(manifest, "clock_ms") / 1000;
    int64_t increment_ms = limit_of(manifest, "increment_ms");
    describe_equipment(text, manifest);
    if (challenge && !g_str_equal(challenge, challenge_rule_name(CHALLENGE_VOID)))
        g_string_append_printf(text, ", %s challenge", challenge);
    if (movetime_ms)
        g_string_append_printf(text, ", %" PRId64 " ms a move", movetime_ms);
    if (iterations)
        g_string_append_printf(text, ", %" PRId64 " iterations", iterations);
    if (seconds)
        g_string_append_printf(text, ", clock %" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
    if (increment_ms)
        g_string_append_printf(text, "+%g", (double)increment_ms / 1000);
    describe_later_settings(text, manifest);
    return g_string_free(text, FALSE);
}
