#include "engine/settings.h"

#include "protocol/message.h"

enum { NAME, VALUE };

void settings_init(Settings *settings, const Options *options, Catalog *catalog) {
    options_init_copy(&settings->options, options);
    settings->catalog = catalog;
    settings->waiting = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    catalog_set_data_path(catalog, options->data_path);
}

void settings_clear(Settings *settings) {
    options_clear(&settings->options);
    g_ptr_array_unref(settings->waiting);
}

static void forget_waiting(Settings *settings, const char *name) {
    for (guint i = settings->waiting->len; i-- > 0;)
        if (g_ascii_strcasecmp(((char **)settings->waiting->pdata[i])[NAME], name) == 0)
            g_ptr_array_remove_index(settings->waiting, i);
}

bool settings_set(Settings *settings, const char *name, const char *value, GError **error) {
    if (option_load_order(name) == 0) {
        bool taken = options_set(&settings->options, name, value, error);
        if (taken && g_ascii_strcasecmp(name, "Player") == 0)
            forget_waiting(settings, "Network"); // which the player has just reset
        return taken;
    }
    g_auto(Options) trial = {0};
    if (!options_set(&trial, name, value, error))
        return false;
    g_ptr_array_add(settings->waiting, g_strdupv((char *[]){(char *)name, (char *)value, NULL}));
    return true;
}

// The options as they would be with `count` of those waiting. The catalog follows their data path.
static Options start_trial(Settings *settings, guint first, guint count) {
    Options trial;
    options_init_copy(&trial, &settings->options);
    for (guint i = first; i < first + count; i++) {
        char **option = settings->waiting->pdata[i];
        options_set(&trial, option[NAME], option[VALUE], NULL);
    }
    catalog_set_data_path(settings->catalog, trial.data_path);
    return trial;
}

// Puts them in force if the data then loads, and otherwise changes nothing.
static bool try_together(Settings *settings, guint first, guint count, GError **error) {
    g_auto(Options) trial = start_trial(settings, first, count);
    Setup setup;
    if (!catalog_load(settings->catalog, &trial.data, &setup, error)) {
        catalog_set_data_path(settings->catalog, settings->options.data_path);
        return false;
    }
    options_clear(&settings->options);
    options_init_copy(&settings->options, &trial);
    return true;
}

static void refuse(char **option, GError *error, GString *out) {
    error_locate(&error, ERROR_BAD_OPTION, "%s: ", option[NAME]);
    write_error(out, error);
    g_error_free(error);
}

// Each is looked at alone, so that a wrong name is reported even if a later one replaces it, and
// does not drag the others down.
static void refuse_unknown_names(Settings *settings, GString *out) {
    Options all = start_trial(settings, 0, settings->waiting->len);
    options_clear(&all);
    for (guint i = 0; i < settings->waiting->len;) {
        char **option = settings->waiting->pdata[i];
        g_auto(Options) alone = {0};
        options_set(&alone, option[NAME], option[VALUE], NULL);
        GError *error = NULL;
        if (catalog_has(settings->catalog, &alone.data, &error)) {
            i++;
        } else {
            refuse(option, error, out);
            g_ptr_array_remove_index(settings->waiting, i);
        }
    }
}

static int compare_load_order(const void *a, const void *b) {
    return option_load_order((*(char **const *)a)[NAME]) -
           option_load_order((*(char **const *)b)[NAME]);
}

// A file is unusable. Whatever works without it is kept, each option after those that it needs.
static void try_one_by_one(Settings *settings, GString *out) {
    g_ptr_array_sort(settings->waiting, compare_load_order); // stable, so the last value still wins
    for (guint i = 0; i < settings->waiting->len; i++) {
        GError *error = NULL;
        if (!try_together(settings, i, 1, &error))
            refuse(settings->waiting->pdata[i], error, out);
    }
}

void settings_settle(Settings *settings, GString *out) {
    if (settings->waiting->len == 0)
        return;
    refuse_unknown_names(settings, out);
    if (!try_together(settings, 0, settings->waiting->len, NULL))
        try_one_by_one(settings, out);
    g_ptr_array_set_size(settings->waiting, 0);
}

bool settings_load(Settings *settings, const Choices *overrides, Setup *setup, GError **error) {
    Choices choices = settings->options.data;
    choices.lexicon = overrides->lexicon ? overrides->lexicon : choices.lexicon;
    choices.tiles = overrides->tiles ? overrides->tiles : choices.tiles;
    choices.board = overrides->board ? overrides->board : choices.board;
    if (!catalog_load(settings->catalog, &choices, setup, error))
        return false;
    setup->rules.challenge = settings->options.challenge;
    return true;
}
