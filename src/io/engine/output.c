#include "engine/output.h"

#include "util/text.h"

void output_init(Output *output, const Listener *listener) {
    output->listener = *listener;
    output->held = g_string_new(NULL);
    pthread_mutex_init(&output->lock, NULL);
}

void output_clear(Output *output) {
    pthread_mutex_destroy(&output->lock);
    g_string_free(output->held, TRUE);
}

size_t output_hold(Output *output, GString *lines) {
    pthread_mutex_lock(&output->lock);
    size_t held = g_string_append_len(output->held, lines->str, (gssize)lines->len)->len;
    pthread_mutex_unlock(&output->lock);
    g_string_truncate(lines, 0);
    return held;
}

void output_flush(Output *output) {
    const Listener *listener = &output->listener;
    pthread_mutex_lock(&output->lock);
    if (listener->take_run) {
        listener->take_run(listener->context, output->held);
    } else {
        char *rest = output->held->str;
        for (const char *line; (line = text_next_line(&rest));)
            listener->take_line(listener->context, line);
    }
    g_string_truncate(output->held, 0);
    pthread_mutex_unlock(&output->lock);
}

void output_send(Output *output, GString *lines) {
    if (lines->len == 0)
        return;
    output_hold(output, lines);
    output_flush(output);
}
