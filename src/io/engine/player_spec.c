#include "engine/player_spec.h"

#include <string.h>

#include "util/text.h"

void player_spec_free(PlayerSpec *spec) {
    if (!spec)
        return;
    for (int i = 0; i < spec->setting_count; i++) {
        g_free(spec->settings[i].name);
        g_free(spec->settings[i].value);
    }
    g_free(spec->settings);
    g_strfreev(spec->argv);
    g_free(spec->label);
    g_free(spec);
}

// Settings and labels end up inside lines of the protocol and of result files.
static bool fits_on_a_line(const char *text) {
    return !text_has_ascii_control(text) && g_utf8_validate(text, -1, NULL);
}

static void append_setting(PlayerSpec *spec, const char *name, const char *value) {
    spec->settings = g_renew(Setting, spec->settings, spec->setting_count + 1);
    spec->settings[spec->setting_count++] = (Setting){g_strdup(name), g_strdup(value)};
}

void player_spec_default(PlayerSpec *spec, const char *name, const char *value) {
    for (int i = 0; i < spec->setting_count; i++)
        if (g_ascii_strcasecmp(spec->settings[i].name, name) == 0)
            return;
    append_setting(spec, name, value);
}

static bool add_setting(PlayerSpec *spec, char *text, GError **error) {
    if (!fits_on_a_line(text))
        return FAIL(error, ERROR_BAD_OPTION, "a setting must be UTF-8 with no control characters");
    char *equals = strchr(text, '=');
    if (!equals || equals == text)
        return FAIL(error, ERROR_BAD_OPTION, "a setting is written Option=value, not \"%s\"", text);
    *equals = '\0';
    const char *name = g_strstrip(text);
    const char *value = g_strstrip(equals + 1);
    if (g_ascii_strcasecmp(name, "Name") == 0) {
        g_free(spec->label);
        spec->label = g_strdup(value);
        return *value || FAIL(error, ERROR_BAD_OPTION, "Name needs a value");
    }
    append_setting(spec, name, value);
    return true;
}

static bool add_settings(PlayerSpec *spec, const char *list, GError **error) {
    g_auto(GStrv) settings = g_strsplit(list, ",", -1);
    for (char **setting = settings; *setting; setting++)
        if (!add_setting(spec, g_strstrip(*setting), error))
            return false;
    return true;
}

// `text` is what follows the word cmd.
static bool parse_program(PlayerSpec *spec, const char *text, GError **error) {
    const char *colon = strchr(text, ':');
    if (!colon || !colon[1 + strspn(colon + 1, " \t")])
        return FAIL(error, ERROR_BAD_OPTION, "a program is written cmd[,Option=value...]:COMMAND");
    g_autofree char *settings = g_strndup(text, (gsize)(colon - text));
    if (!add_settings(spec, settings + (*settings == ','), error) ||
        !g_shell_parse_argv(colon + 1, NULL, &spec->argv, error))
        return false;
    if (!spec->label) {
        g_autofree char *file = g_path_get_basename(spec->argv[0]);
        spec->label = fits_on_a_line(file) ? g_steal_pointer(&file) : g_strdup("cmd");
    }
    return true;
}

static bool parse_builtin(PlayerSpec *spec, const char *text, GError **error) {
    size_t length = strcspn(text, ":");
    g_autofree char *name = g_strndup(text, length);
    g_auto(Options) options;
    options_init(&options);
    if (!options_set(&options, "Player", name, error))
        return false;
    spec->builtin = named_players[options.player].name;
    if (text[length] && !add_settings(spec, text + length + 1, error))
        return false;
    if (!spec->label)
        spec->label = g_strconcat(spec->builtin, spec->setting_count ? text + length : "", NULL);
    return player_spec_apply(spec, &options, error);
}

PlayerSpec *player_spec_parse(const char *text, GError **error) {
    g_autoptr(PlayerSpec) spec = g_new0(PlayerSpec, 1);
    size_t length = strcspn(text, ":,");
    bool is_program = length == strlen("cmd") && g_str_has_prefix(text, "cmd");
    if (is_program ? parse_program(spec, text + length, error) : parse_builtin(spec, text, error))
        return g_steal_pointer(&spec);
    error_locate(error, ERROR_BAD_OPTION, "player \"%s\": ", text);
    return NULL;
}

bool player_spec_apply(const PlayerSpec *spec, Options *options, GError **error) {
    if (!spec->builtin)
        return FAIL(error, ERROR_BAD_OPTION, "%s is another program, not a built-in player",
                    spec->label);
    if (!options_set(options, "Player", spec->builtin, error))
        return false;
    for (int i = 0; i < spec->setting_count; i++)
        if (!options_set(options, spec->settings[i].name, spec->settings[i].value, error))
            return false;
    return true;
}
