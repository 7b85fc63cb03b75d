#include "engine/output.h"

#include "util/text.h"

void output_init(Output *output, LineCallback *callback, void *context) {
    output->callback = callback;
    output->context = context;
    pthread_mutex_init(&output->lock, NULL);
}

void output_clear(Output *output) {
    pthread_mutex_destroy(&output->lock);
}

void output_send(Output *output, GString *lines) {
    char *rest = lines->str;
    pthread_mutex_lock(&output->lock);
    for (const char *line; (line = text_next_line(&rest));)
        output->callback(output->context, line);
    pthread_mutex_unlock(&output->lock);
    g_string_truncate(lines, 0);
}
