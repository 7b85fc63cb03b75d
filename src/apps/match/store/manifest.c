#include "match/store/manifest.h"

#include <inttypes.h>

#include "formats/equipment.h"
#include "notation/moves.h"

// As text, since many readers of JSON round an integer of 64 bits.
static json_t *hash_json(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *data_json(const char *name, uint64_t hash) {
    g_autofree char *text = g_utf8_make_valid(name, -1);
    return json_pack("{ss so}", "name", text, "hash", hash_json(hash));
}

static json_t *lexicon_json(const Lexicon *lexicon) {
    return data_json(lexicon->name, lexicon->words_hash);
}

static json_t *leaves_json(const Leaves *leaves) {
    size_t size = leaves_table_length(&leaves->index) * sizeof *leaves->values;
    return data_json(leaves->name, leaves->values ? hash_bytes(0, leaves->values, size) : 0);
}

static json_t *participant_json(const Participant *participant) {
    bool builtin = participant->spec->builtin;
    return json_pack("{ss ss so? so?}", "name", participant->name, "player", participant->text,
                     "lexicon", builtin ? lexicon_json(participant->knowledge.lexicon) : NULL,
                     "leaves", builtin ? leaves_json(participant->knowledge.leaves) : NULL);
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

static json_t *settings_json(const MatchPlan *plan) {
    const Rules *rules = &plan->lineup->setup.rules;
    const Schedule *schedule = &plan->schedule;
    json_t *players = json_array();
    for (int player = 0; player < schedule->players; player++)
        json_array_append_new(players, participant_json(&plan->lineup->participants[player]));
    // clang-format off
    return json_pack("{si ss sI si sb sb sb si si ss so so* so so so so}",
        "format_version", RESULTS_VERSION,
        "referee", "Jackdaw " JACKDAW_VERSION,
        "seed", (json_int_t)schedule->seed,
        "games_per_pairing", schedule->games,
        "paired", schedule->paired,
        "gauntlet", schedule->gauntlet,
        "until_decided", schedule->until_decided,
        "shard", plan->shard.number,
        "shards", plan->shard.count,
        "challenge", challenge_rule_name(rules->challenge),
        "limits", limits_json(&plan->lineup->limit, plan->lineup->threads),
        "board", json_string(rules->layout->name),
        "board_hash", hash_json(layout_hash(rules->layout)),
        "tiles", data_json(rules->alphabet->name, alphabet_hash(rules->alphabet)),
        "lexicon", lexicon_json(plan->lineup->setup.knowledge.lexicon),
        "players", players);
    // clang-format on
}

static bool read_names(Manifest *manifest, GError **error) {
    const json_t *players = json_object_get(manifest->json, "players");
    size_t count = json_array_size(players);
    if (count < 2 || count > MAX_PLAYERS)
        return FAIL(error, ERROR_BAD_INPUT, "\"players\" must list from 2 to %d", MAX_PLAYERS);
    manifest->schedule.players = (int)count;
    for (size_t player = 0; player < count; player++)
        if (!json_get_text(json_array_get(players, player), "name", &manifest->names[player],
                           error))
            return false;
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

static bool read_settings(Manifest *manifest, GError **error) {
    json_t *json = manifest->json;
    int version = 0;
    if (!json_get_int(json, "format_version", 1, INT_MAX, &version, error))
        return false;
    if (version > RESULTS_VERSION)
        return FAIL(error, ERROR_BAD_INPUT, "format version %d needs a newer Jackdaw", version);
    g_autoptr(json_t) defaults = json_pack("{sb sb si si}", "gauntlet", false, "until_decided",
                                           false, "shard", 1, "shards", 1);
    json_object_update_missing(json, defaults);
    Shard *shard = &manifest->shard;
    return read_schedule(json, &manifest->schedule, error) && read_names(manifest, error) &&
           json_get_int(json, "shards", 1, MAX_SHARDS, &shard->count, error) &&
           json_get_int(json, "shard", 1, shard->count, &shard->number, error);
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
    json_error_t fault;
    g_autoptr(Manifest) manifest = g_new0(Manifest, 1);
    manifest->json = json_load_file(path, 0, &fault);
    if (manifest->json ? read_settings(manifest, error)
                       : FAIL(error, ERROR_BAD_INPUT, "%s", fault.text))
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
    json_object_del(shared, "referee");
    json_object_del(shared, "shard");
    return json_difference(found->json, shared);
}

static bool hash_agrees(const json_t *recorded, uint64_t hash) {
    g_autoptr(json_t) found = hash_json(hash);
    return !recorded || json_equal(recorded, found);
}

bool manifest_check_equipment(const Manifest *manifest, const Rules *rules, GError **error) {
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

static void describe_equipment(GString *text, const Manifest *manifest) {
    const json_t *json = manifest->json;
    const char *tiles = json_string_value(json_object_get(json_object_get(json, "tiles"), "name"));
    const char *board = json_string_value(json_object_get(json, "board"));
    if (tiles && !g_str_equal(tiles, DEFAULT_TILES))
        g_string_append_printf(text, ", %s tiles", tiles);
    if (board && !g_str_equal(board, DEFAULT_BOARD))
        g_string_append_printf(text, ", %s board", board);
}

static int64_t limit_of(const Manifest *manifest, const char *key) {
    return json_integer_value(json_object_get(json_object_get(manifest->json, "limits"), key));
}

char *manifest_describe(const Manifest *manifest) {
    GString *text = g_string_new(manifest->lexicon);
    const char *challenge = json_string_value(json_object_get(manifest->json, "challenge"));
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
    return g_string_free(text, FALSE);
}
