#include "render/screen.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "util/text.h"

enum { USUAL_COLUMNS = 80 };

Screen screen_of(FILE *stream) {
    const char *no_colour = g_getenv("NO_COLOR");
    struct winsize size;
    bool has_size = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    Screen screen = {
        .is_terminal = isatty(fileno(stream)),
        .columns = has_size ? size.ws_col : USUAL_COLUMNS,
    };
    screen.can_redraw = screen.is_terminal && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    screen.colour = screen.can_redraw && (!no_colour || !*no_colour);
    return screen;
}

const char *premium_ink(int letter_premium, int word_premium) {
    if (word_premium > 1)
        return word_premium == 2 ? "38;5;231;48;5;132" : "38;5;231;48;5;124";
    if (letter_premium > 1)
        return letter_premium == 2 ? "38;5;231;48;5;67" : "38;5;231;48;5;25";
    return "38;5;250;48;5;237";
}

char *premium_name(int letter_premium, int word_premium) {
    if (word_premium > 1)
        return g_strdup_printf("%dW", word_premium);
    return letter_premium > 1 ? g_strdup_printf("%dL", letter_premium) : g_strdup(".");
}

void paint(GString *out, const Screen *screen, const char *ink, const char *format, ...) {
    bool inked = screen->colour && *ink;
    if (inked)
        g_string_append_printf(out, "\033[%sm", ink);
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(out, format, values);
    va_end(values);
    if (inked)
        g_string_append(out, "\033[0m");
}

void paint_cell(GString *out, const Screen *screen, const char *ink, const char *text, int width) {
    int room = MAX(0, width - text_width(text));
    paint(out, screen, ink, "%*s%s%*s", room / 2, "", text, room - room / 2, "");
}

void write_spaces(GString *out, int count) {
    g_string_append_printf(out, "%*s", MAX(0, count), "");
}

void write_padded(GString *out, const char *text, int width) {
    g_string_append(out, text);
    write_spaces(out, width - text_width(text));
}

static void wrap_line(GString *out, const char *line, int width) {
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int used = 0;
    for (char **word = words; *word; word++) {
        if (word > words) {
            bool fits = used + 1 + text_width(*word) <= width;
            g_string_append_c(out, fits ? ' ' : '\n');
            used = fits ? used + 1 : 0;
        }
        g_string_append(out, *word);
        used += text_width(*word);
    }
    g_string_append_c(out, '\n');
}

void write_wrapped(GString *out, const char *text, int width) {
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy, *line; (line = text_next_line(&rest));)
        wrap_line(out, line, width);
}

void screen_print(GString *text) {
    fputs(text->str, stdout);
    fflush(stdout);
    g_string_truncate(text, 0);
}
