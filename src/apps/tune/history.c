#include "tune/history.h"

#include "match/store/manifest.h"

#define SETTINGS_FILE "tune.json"
#define PAIRS_FILE "pairs.jsonl"

enum { MOST_LEAD = 1000 }; // luck can take one beyond 1

json_t *parameter_json(const Parameter *parameter) {
    return json_pack("{ss sf sf sf sb}", "name", parameter->name, "start", parameter->start, "min",
                     parameter->least, "max", parameter->most, "whole", parameter->is_whole);
}

// Those of the match between the two copies, less what does not decide a pair's result.
static json_t *match_json(const MatchPlan *plan) {
    const char *incidental[] = {
        "format_version", "referee", "games_per_pairing", "gauntlet", "until_decided", "sprt",
        "shard",          "shards",  "job_array",         "leaves"};
    g_autoptr(Manifest) manifest = manifest_of_plan(plan);
    for (size_t i = 0; i < G_N_ELEMENTS(incidental); i++)
        json_object_del(manifest->json, incidental[i]);
    json_array_remove(json_object_get(manifest->json, "players"), 1);
    return json_incref(manifest->json);
}

static json_t *settings_json(const MatchPlan *plan, const Spsa *spsa) {
    json_t *parameters = json_array();
    for (int i = 0; i < spsa->count; i++)
        json_array_append_new(parameters, parameter_json(&spsa->parameters[i]));
    uint64_t judge = plan->schedule.luck_judge;
    json_t *settings =
        json_pack("{si so si so?}", "format_version", TUNING_VERSION, "parameters", parameters,
                  "batch", 2 * spsa->batch, "luck_judge", judge ? json_hash(judge) : NULL);
    json_object_update_new(settings, match_json(plan));
    return settings;
}

static bool has_settings(const char *folder) {
    return size_in_folder(folder, SETTINGS_FILE) >= 0;
}

bool history_read_seed(const char *folder, uint64_t *seed, GError **error) {
    if (!has_settings(folder))
        return true;
    g_autoptr(json_t) settings = settings_file_read(folder, SETTINGS_FILE, TUNING_VERSION, error);
    int64_t saved = 0;
    if (!settings || !json_get_int64(settings, "seed", 0, INT64_MAX, &saved, error))
        return false;
    *seed = (uint64_t)saved;
    return true;
}

static bool check_folder(const char *folder, bool resume, json_t *wanted, GError **error) {
    if (!has_settings(folder))
        return (size_in_folder(folder, PAIRS_FILE) <= 0 &&
                size_in_folder(folder, MANIFEST_FILE) < 0) ||
               FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results, but no " SETTINGS_FILE ": choose a new folder",
                    folder);
    if (!resume)
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results: choose a new folder, or add --resume", folder);
    g_autoptr(json_t) found = settings_file_read(folder, SETTINGS_FILE, TUNING_VERSION, error);
    if (!found)
        return false;
    g_autofree char *difference = json_difference(found, wanted);
    return !difference || FAIL(error, ERROR_BAD_INPUT,
                               "cannot resume %s with other settings: its %s", folder, difference);
}

static bool learn_from_line(void *context, const json_t *line, GError **error) {
    Spsa *spsa = context;
    int64_t pair = 0;
    double lead = 0;
    if (!json_get_int64(line, "pair", spsa->pairs + 1, spsa->pairs + 1, &pair, error) ||
        !json_get_number(line, "lead", -MOST_LEAD, MOST_LEAD, &lead, error))
        return false;
    spsa_learn(spsa, lead);
    return true;
}

// The first check spares a used folder any change, and the second sees a run that came between.
Journal *history_open(const char *folder, bool resume, const MatchPlan *plan, Spsa *spsa,
                      GError **error) {
    g_autoptr(json_t) settings = settings_json(plan, spsa);
    if (!check_folder(folder, resume, settings, error))
        return NULL;
    g_autoptr(Journal) history = journal_open(folder, PAIRS_FILE, "tuning run", error);
    JournalRead reading;
    bool is_ready =
        history && check_folder(folder, resume, settings, error) &&
        (has_settings(folder) || settings_file_write(folder, SETTINGS_FILE, settings, error)) &&
        journal_read(folder, PAIRS_FILE, learn_from_line, spsa, &reading, error) &&
        journal_cut(history, reading.size, error);
    return is_ready ? g_steal_pointer(&history) : NULL;
}

bool history_add(Journal *history, const Spsa *spsa, double lead, GError **error) {
    json_t *values = json_array();
    for (int i = 0; i < spsa->count; i++)
        json_array_append_new(values, json_real(spsa->values[i]));
    g_autoptr(json_t) line =
        json_pack("{sI sf so}", "pair", (json_int_t)spsa->pairs, "lead", lead, "values", values);
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, line, false);
    return journal_append(history, text, error);
}
