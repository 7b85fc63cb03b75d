#include "tune/parameter.h"

#include <math.h>

#include "client/connection.h"
#include "protocol/command.h"
#include "util/text.h"

// The line with which a built-in player would declare it, or NULL.
static char *builtin_declaration(const char *name) {
    g_auto(Options) options;
    options_init(&options);
    g_autoptr(GString) lines = g_string_new(NULL);
    options_declare(lines, &options);
    for (char *rest = lines->str, *line; (line = text_next_line(&rest));) {
        g_auto(GStrv) words = text_split_words(line);
        if (is_keyword(info_value(words, "name"), name))
            return g_strdup(line);
    }
    return NULL;
}

static double bound_of(char *const *words, const char *key, double otherwise) {
    const char *text = info_value(words, key);
    return text ? g_ascii_strtod(text, NULL) : otherwise;
}

static bool check_range(const Parameter *parameter, double least, double most, GError **error) {
    const double numbers[] = {parameter->start, parameter->least, parameter->most};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (numbers[i] < least || numbers[i] > most ||
            (parameter->is_whole && numbers[i] != floor(numbers[i])))
            return FAIL(error, ERROR_BAD_OPTION,
                        "%s takes %snumbers from %.10g to %.10g, not %.10g", parameter->name,
                        parameter->is_whole ? "whole " : "", least, most, numbers[i]);
    return true;
}

bool parameter_look_up(Parameter *parameter, const MatchPlan *plan, Referee *referee,
                       GError **error) {
    const Participant *player = &plan->lineup->participants[0];
    const Connection *engine = player->spec->builtin ? NULL : referee_connection(referee, 0);
    g_autofree char *declaration = engine ? g_strdup(connection_option(engine, parameter->name))
                                          : builtin_declaration(parameter->name);
    const SearchParam *search = search_param_find(parameter->name);
    if (!declaration && search && (!engine || engine->is_jackdaw)) {
        parameter->is_whole = search->is_whole;
        return check_range(parameter, search->least, search->most, error);
    }
    if (!declaration)
        return FAIL(error, ERROR_BAD_OPTION, "%s has no option named \"%s\"", player->name,
                    parameter->name);
    g_auto(GStrv) words = text_split_words(declaration);
    g_auto(GStrv) name = text_split_words(parameter->name);
    char **rest = words + MIN(g_strv_length(words), 2 + g_strv_length(name));
    if (!is_keyword(info_value(rest, "type"), "spin"))
        return FAIL(error, ERROR_BAD_OPTION, "%s is no spin option, so it cannot be tuned",
                    parameter->name);
    parameter->is_whole = true;
    return check_range(parameter, bound_of(rest, "min", -INFINITY), bound_of(rest, "max", INFINITY),
                       error);
}

char *parameter_write(const Parameter *parameter, double value) {
    if (parameter->is_whole)
        return g_strdup_printf("%.0f", round(value) + 0.0); // the sum has no negative zero
    double grain = pow(10, floor(log10(parameter->most - parameter->least)) - 4);
    double rounded = round(value / grain) * grain + 0.0;
    return g_strdup_printf("%.12g", CLAMP(rounded, parameter->least, parameter->most));
}

static void clear_setting(void *setting) {
    g_free(((Setting *)setting)->value);
}

GArray *parameters_as_settings(const Parameter *parameters, int count, const double *values) {
    GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    g_array_set_clear_func(settings, clear_setting);
    for (int i = 0; i < count; i++) {
        Setting setting = {parameters[i].name, parameter_write(&parameters[i], values[i])};
        g_array_append_val(settings, setting);
    }
    return settings;
}
