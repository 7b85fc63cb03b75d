#include "conversation.h"

#include <time.h>

enum { PATIENCE_SECONDS = 120 }; // only against hangs

struct Conversation {
    Catalog *catalog;
    Engine *engine;
    pthread_mutex_t lock;
    pthread_cond_t line_came;
    GQueue lines;
};

static void keep_line(void *context, const char *line) {
    Conversation *conversation = context;
    pthread_mutex_lock(&conversation->lock);
    g_queue_push_tail(&conversation->lines, g_strdup(line));
    pthread_cond_signal(&conversation->line_came);
    pthread_mutex_unlock(&conversation->lock);
}

Conversation *conversation_new(void) {
    Conversation *conversation = g_new0(Conversation, 1);
    pthread_mutex_init(&conversation->lock, NULL);
    pthread_cond_init(&conversation->line_came, NULL);
    g_auto(Options) options;
    options_init(&options);
    conversation->catalog = catalog_new();
    conversation->engine =
        engine_new(&options, conversation->catalog, &(Listener){keep_line, NULL, conversation});
    return conversation;
}

void conversation_free(Conversation *conversation) {
    engine_free(conversation->engine);
    catalog_free(conversation->catalog);
    g_queue_clear_full(&conversation->lines, g_free);
    pthread_cond_destroy(&conversation->line_came);
    pthread_mutex_destroy(&conversation->lock);
    g_free(conversation);
}

Engine *conversation_engine(Conversation *conversation) {
    return conversation->engine;
}

char *conversation_drain(Conversation *conversation) {
    engine_wait(conversation->engine);
    GString *text = g_string_new(NULL);
    for (char *line; (line = g_queue_pop_head(&conversation->lines)); g_free(line))
        g_string_append_printf(text, "%s\n", line);
    return g_string_free(text, FALSE);
}

// NULL if none comes.
static char *next_line(Conversation *conversation) {
    struct timespec deadline = {.tv_sec = time(NULL) + PATIENCE_SECONDS};
    pthread_mutex_lock(&conversation->lock);
    while (g_queue_is_empty(&conversation->lines) &&
           pthread_cond_timedwait(&conversation->line_came, &conversation->lock, &deadline) == 0)
        continue;
    char *line = g_queue_pop_head(&conversation->lines);
    pthread_mutex_unlock(&conversation->lock);
    return line;
}

// GLib's patterns would take a blank for a wildcard.
static bool matches(const char *pattern, const char *line) {
    if (*pattern == '*')
        return matches(pattern + 1, line) || (*line && matches(pattern, line + 1));
    return *pattern == *line && (!*line || matches(pattern + 1, line + 1));
}

static void expect(Conversation *conversation, const char *place, const char *pattern,
                   bool may_skip) {
    for (;;) {
        g_autofree char *line = next_line(conversation);
        ck_assert_msg(line != NULL, "%s: no line came for \"%s\"", place, pattern);
        if (matches(pattern, line))
            return;
        if (!may_skip || g_str_has_prefix(line, "bestmove") ||
            g_str_has_prefix(line, "info string error"))
            ck_abort_msg("%s: expected \"%s\", got \"%.500s\"", place, pattern, line);
    }
}

void conversation_follow(Conversation *conversation, const char *name, const char *transcript) {
    g_auto(GStrv) lines = g_strsplit(transcript, "\n", -1);
    bool may_skip = false;
    for (int i = 0; lines[i]; i++) {
        g_autofree char *place = g_strdup_printf("%s, line %d", name, i + 1);
        const char *line = lines[i];
        if (*line == '>') {
            engine_send(conversation->engine, line + 1, strlen(line + 1));
        } else if (g_str_equal(line, "< ...")) {
            may_skip = true;
        } else if (g_str_has_prefix(line, "< ")) {
            expect(conversation, place, line + strlen("< "), may_skip);
            may_skip = false;
        } else if (*line && *line != '#') {
            ck_abort_msg("%s: a line starts with >, < or #", place);
        }
    }
    g_autofree char *rest = conversation_drain(conversation);
    ck_assert_msg(!*rest, "%s: the engine went on to say \"%.500s\"", name, rest);
}

void assert_transcript(const char *transcript) {
    g_autoptr(Conversation) conversation = conversation_new();
    conversation_follow(conversation, "the transcript", transcript);
}
