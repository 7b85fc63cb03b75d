#include "lexis/own_engine.h"

#include <string.h>

#include "engine/engine.h"

struct OwnEngine {
    Engine *engine;
    GString *answers; // each line ends with a NUL
    size_t taken;
};

static void keep_line(void *context, const char *line) {
    OwnEngine *own = context;
    g_string_append_len(own->answers, line, (gssize)strlen(line) + 1);
}

OwnEngine *own_engine_new(Catalog *catalog, const Choices *data, Rules *rules, GError **error) {
    g_auto(Options) options;
    options_init(&options);
    if (!options_choose(&options, data, error))
        return NULL;
    g_autoptr(OwnEngine) own = g_new0(OwnEngine, 1);
    own->answers = g_string_new(NULL);
    own->engine = engine_new(&options, catalog, &(Listener){keep_line, .context = own});
    Setup setup;
    if (!catalog_load_words(catalog, &options.data, &setup, error))
        return NULL;
    *rules = setup.rules;
    return g_steal_pointer(&own);
}

void own_engine_free(OwnEngine *own) {
    engine_free(own->engine);
    g_string_free(own->answers, TRUE);
    g_free(own);
}

void own_engine_send(OwnEngine *own, const char *line) {
    g_string_erase(own->answers, 0, (gssize)own->taken);
    own->taken = 0;
    engine_send(own->engine, line, strlen(line));
}

char *own_engine_read(OwnEngine *own) {
    g_assert(own->taken < own->answers->len);
    char *line = own->answers->str + own->taken;
    own->taken += strlen(line) + 1;
    return line;
}
