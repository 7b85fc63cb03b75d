#include "engine/player_spec.h"

#include <math.h>
#include <string.h>

#include "protocol/command.h"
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

static bool read_clock(PlayerSpec *spec, const char *text, GError **error) {
    spec->clock_ms = 0;
    if (g_regex_match_simple("^[0-9]{1,6}(\\.[0-9]{1,3})?(\\+[0-9]{1,4}(\\.[0-9]{1,3})?)?$", text,
                             0, 0)) {
        char *rest = NULL;
        spec->clock_ms = llround(1000 * g_ascii_strtod(text, &rest));
        spec->increment_ms = llround(1000 * g_ascii_strtod(rest, NULL));
    }
    return spec->clock_ms > 0 ||
           FAIL(error, ERROR_BAD_OPTION,
                "Clock must be SECONDS[+INC] and above zero, such as 60 or 10+0.1, not \"%s\"",
                text);
}

static bool read_handshake(PlayerSpec *spec, const char *text, GError **error) {
    spec->handshake = is_keyword(text, "siu") ? HANDSHAKE_SIU : HANDSHAKE_UCGI;
    return is_keyword(text, "siu") || is_keyword(text, "ucgi") ||
           FAIL(error, ERROR_BAD_OPTION, "Handshake must be siu or ucgi, not \"%s\"", text);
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
    if (is_keyword(name, "Name")) {
        g_free(spec->label);
        spec->label = g_strdup(value);
        return *value || FAIL(error, ERROR_BAD_OPTION, "Name needs a value");
    }
    if (is_keyword(name, "MoveTime"))
        return parse_int(value, "MoveTime", 1, MAX_REFEREED_MS, &spec->movetime_ms, error);
    if (is_keyword(name, "Clock"))
        return read_clock(spec, value, error);
    if (is_keyword(name, "Handshake"))
        return read_handshake(spec, value, error);
    append_setting(spec, name, value);
    spec->typed_count++;
    return true;
}

static bool add_settings(PlayerSpec *spec, const char *list, GError **error) {
    g_auto(GStrv) settings = g_strsplit(list, ",", -1);
    for (char **setting = settings; *setting; setting++)
        if (!add_setting(spec, g_strstrip(*setting), error))
            return false;
    return !spec->movetime_ms || !spec->clock_ms ||
           FAIL(error, ERROR_BAD_OPTION, "give only one of MoveTime and Clock");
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
        spec->label =
            g_strconcat(spec->builtin, strlen(text + length) > 1 ? text + length : "", NULL);
    return player_spec_apply(spec, &options, error);
}

static bool is_program(const char *text) {
    return strcspn(text, ":,") == strlen("cmd") && g_str_has_prefix(text, "cmd");
}

PlayerSpec *player_spec_parse(const char *text, GError **error) {
    g_autoptr(PlayerSpec) spec = g_new0(PlayerSpec, 1);
    if (is_program(text) ? parse_program(spec, text + strlen("cmd"), error)
                         : parse_builtin(spec, text, error))
        return g_steal_pointer(&spec);
    error_locate(error, ERROR_BAD_OPTION, "player \"%s\": ", text);
    return NULL;
}

static bool is_replaced(const char *typed, const Setting *settings, int count) {
    g_autofree char *name = g_strstrip(g_strndup(typed, strcspn(typed, "=")));
    for (int i = 0; i < count; i++)
        if (is_keyword(name, settings[i].name))
            return true;
    return false;
}

char *player_text_with(const char *text, const Setting *settings, int count) {
    const char *list = text + strcspn(text, ":,");
    const char *end = list + (is_program(text) ? strcspn(list, ":") : strlen(list));
    g_autofree char *typed = g_strndup(list + (list < end), (gsize)(end - list - (list < end)));
    g_auto(GStrv) kept = g_strsplit(typed, ",", -1);
    GString *out = g_string_new_len(text, list - text);
    for (char **setting = kept; *setting; setting++)
        if (!is_replaced(*setting, settings, count))
            g_string_append_printf(out, ",%s", *setting);
    for (int i = 0; i < count; i++)
        g_string_append_printf(out, ",%s=%s", settings[i].name, settings[i].value);
    if (!is_program(text) && out->str[list - text])
        out->str[list - text] = ':';
    return g_string_free(g_string_append(out, end), FALSE);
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
