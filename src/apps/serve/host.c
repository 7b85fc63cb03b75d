#include "serve/host.h"

#include "util/text.h"

static const char *lexicon_of(const Setup *setup) {
    return setup->knowledge.lexicon ? setup->knowledge.lexicon->name : NULL;
}

static bool is_usual_lexicon(const Host *host, const char *name) {
    return g_strcmp0(name, lexicon_of(&host->usual)) == 0;
}

const char *host_leaves_for(const Host *host, const char *lexicon) {
    return is_usual_lexicon(host, lexicon) ? host->chosen.leaves : NULL;
}

static bool is_among(const json_t *names, const char *name) {
    for (size_t index = 0; index < json_array_size(names); index++)
        if (g_strcmp0(json_string_value(json_array_get(names, index)), name) == 0)
            return true;
    return false;
}

json_t *host_lexicons(const Host *host) {
    json_t *names = json_pack("[s]", lexicon_of(&host->usual));
    g_autoptr(GPtrArray) paths = catalog_list(host->catalog, &lexicon_files);
    for (guint index = 0; index < paths->len; index++) {
        g_autofree char *name = data_name_of(paths->pdata[index]);
        if (!is_among(names, name))
            json_array_append_new(names, json_string(name));
    }
    return names;
}

json_t *host_name_setup(const Setup *setup) {
    return json_pack("{ss? ss ss}", "lexicon", lexicon_of(setup), "tiles",
                     setup->rules.alphabet->name, "board", setup->rules.layout->name);
}

bool host_load_setup(const Host *host, const json_t *names, Setup *setup, GError **error) {
    Choices choices = {
        .lexicon = json_string_value(json_object_get(names, "lexicon")),
        .tiles = json_string_value(json_object_get(names, "tiles")),
        .board = json_string_value(json_object_get(names, "board")),
    };
    choices.leaves = host_leaves_for(host, choices.lexicon);
    *setup = (Setup){0};
    if (choices.lexicon ? catalog_load(host->catalog, &choices, setup, error)
                        : catalog_load_rules(host->catalog, &choices, &setup->rules, error))
        return true;
    error_locate(error, ERROR_BAD_INPUT, "this game is kept, but needs data that is missing: ");
    return false;
}

bool host_choose_setup(const Host *host, const json_t *request, Setup *setup, GError **error) {
    const char *like = json_string_value(json_object_get(request, "like"));
    const char *lexicon = json_string_value(json_object_get(request, "lexicon"));
    *setup = host->usual;
    if (like) {
        g_autoptr(json_t) other = store_read(host->store, like, error);
        return other && host_load_setup(host, json_object_get(other, "data"), setup, error);
    }
    if (!lexicon || is_usual_lexicon(host, lexicon))
        return true;
    g_autoptr(json_t) offered = host_lexicons(host);
    if (!is_among(offered, lexicon))
        return FAIL(error, ERROR_BAD_INPUT, "that is not one of the installed word lists");
    return catalog_load(host->catalog, &(Choices){lexicon, .board = host->chosen.board}, setup,
                        error);
}

// With no word list there is nothing to ask an engine, so it keeps the usual one.
static const Setup *setup_for_engine(const Host *host, const Setup *setup) {
    return setup->knowledge.lexicon ? setup : &host->usual;
}

void host_write_options(GString *out, const Host *host, const Setup *from, const Setup *to) {
    to = setup_for_engine(host, to);
    g_autoptr(json_t) present = host_name_setup(setup_for_engine(host, from));
    g_autoptr(json_t) wanted = host_name_setup(to);
    if (!json_equal(present, wanted))
        g_string_append_printf(out,
                               "siunewgame\n"
                               "setoption name Lexicon value %s\n"
                               "setoption name LetterDistribution value %s\n"
                               "setoption name Board value %s\n"
                               "setoption name Leaves value %s\n",
                               lexicon_of(to), to->rules.alphabet->name, to->rules.layout->name,
                               given_or(host_leaves_for(host, lexicon_of(to)), "<empty>"));
}

// What a flag chose may be a file, which the other process finds in its environment.
static void add_flag(GPtrArray *argv, const char *flag, const char *name, const char *chosen) {
    if (g_strcmp0(name, chosen) != 0)
        g_ptr_array_add(argv, g_strconcat(flag, name, NULL));
}

void host_add_flags(GPtrArray *argv, const Host *host, const Setup *setup) {
    const char *lexicon = lexicon_of(setup);
    add_flag(argv, "--lexicon=", is_usual_lexicon(host, lexicon) ? host->lexicon_given : lexicon,
             NULL);
    add_flag(argv, "--tiles=", setup->rules.alphabet->name, host->chosen.tiles);
    add_flag(argv, "--board=", setup->rules.layout->name, host->chosen.board);
}
