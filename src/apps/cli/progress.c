#include "cli/progress.h"

#include <glib.h>
#include <stdio.h>

#include "base/clock.h"
#include "render/screen.h"

enum { BAR_CELLS = 20, REDRAW_MS = 100 };

#define CLEAR_LINE "\r\033[K"
#define GREEN "\033[32m"
#define PLAIN "\033[0m"

Progress progress_start(const char *label, int64_t total) {
    Screen screen = screen_of(stderr);
    Progress progress = {
        .label = label,
        .total = total,
        .started = clock_now(),
        .visible = screen.can_redraw,
        .colour = screen.colour,
    };
    progress_update(&progress, 0, NULL);
    return progress;
}

static void write_time_left(GString *out, const Progress *progress, int64_t done, int64_t now) {
    double elapsed = (double)(now - progress->started) / NS_PER_SECOND;
    if (progress->may_end_early || done <= 0 || done >= progress->total || elapsed < 1)
        return;
    long left = (long)(elapsed * (double)(progress->total - done) / (double)done) + 1;
    g_string_append_printf(out, "  %ld:%02ld left", left / 60, left % 60);
}

static void write_bar(GString *out, const Progress *progress, int64_t done) {
    int64_t filled = done < progress->total ? done * BAR_CELLS / progress->total : BAR_CELLS;
    g_string_append(out, progress->colour ? "[" GREEN : "[");
    for (int cell = 0; cell < BAR_CELLS; cell++)
        g_string_append_c(out, cell < filled ? '#' : ' ');
    g_string_append(out, progress->colour ? PLAIN "]" : "]");
}

void progress_update(Progress *progress, int64_t done, const char *status) {
    int64_t now = progress->visible ? clock_now() : 0;
    if (!progress->visible || now < progress->next_draw)
        return;
    progress->next_draw = now + REDRAW_MS * NS_PER_MS;

    g_autoptr(GString) bar = g_string_new(NULL);
    write_bar(bar, progress, done);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, " %lld/%lld", (long long)done, (long long)progress->total);
    write_time_left(text, progress, done, now);
    if (status)
        g_string_append_printf(text, "  %s", status);

    // A line that wraps could not be drawn over.
    long room =
        screen_of(stderr).columns - 1 - g_utf8_strlen(progress->label, -1) - (BAR_CELLS + 3);
    if (room < 0)
        return;
    g_autofree char *shown =
        g_utf8_substring(text->str, 0, MIN(room, g_utf8_strlen(text->str, -1)));
    fprintf(stderr, CLEAR_LINE "%s %s%s", progress->label, bar->str, shown);
}

void progress_follow(Progress *progress, const char *label, int64_t done, int64_t total) {
    if (!progress->label)
        *progress = progress_start(label, total);
    if (done < total)
        progress_update(progress, done, NULL);
    else
        progress_finish(progress);
}

void progress_finish(Progress *progress) {
    if (progress->visible)
        fputs(CLEAR_LINE, stderr);
    progress->next_draw = 0;
}
