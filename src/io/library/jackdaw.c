#include "jackdaw/jackdaw.h"

#include <string.h>

#include "engine/engine.h"

struct Jackdaw {
    Catalog *catalog;
    Engine *engine;
};

const char *jackdaw_version(void) {
    return JACKDAW_VERSION;
}

Jackdaw *jackdaw_new(JackdawLineCallback *callback, void *context) {
    g_auto(Options) options;
    options_init(&options);
    Jackdaw *engine = g_new(Jackdaw, 1);
    engine->catalog = catalog_new();
    engine->engine =
        engine_new(&options, engine->catalog, &(Listener){callback, .context = context});
    return engine;
}

bool jackdaw_send(Jackdaw *engine, const char *lines) {
    for (;;) {
        size_t size = strcspn(lines, "\n");
        bool listening = engine_send(engine->engine, lines, size);
        if (!listening || !lines[size])
            return listening;
        lines += size + 1;
    }
}

void jackdaw_wait(Jackdaw *engine) {
    engine_wait(engine->engine);
}

void jackdaw_free(Jackdaw *engine) {
    if (!engine)
        return;
    engine_free(engine->engine);
    catalog_free(engine->catalog);
    g_free(engine);
}
