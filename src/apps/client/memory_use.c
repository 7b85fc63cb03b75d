#include "client/memory_use.h"

#include <string.h>

#include "util/text.h"

enum { DEEPEST_DESCENDANT = 8 };

// Empty if the file cannot be read.
static char *read_about(int pid, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/%s", pid, pid, name);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static int64_t read_field(const char *status, const char *name) {
    const char *field = strstr(status, name);
    return field ? g_ascii_strtoll(field + strlen(name), NULL, 10) : 0;
}

static void add_process(MemoryUse *use, int pid, int depth) {
    g_autofree char *status = read_about(pid, "status");
    int64_t peak = read_field(status, "\nVmHWM:");
    use->peak_kb += peak;
    // The kernel keeps no peak of private memory. Mapped pages stay once read, so this is close.
    use->private_kb += peak - read_field(status, "\nRssFile:") - read_field(status, "\nRssShmem:");

    g_autofree char *list = read_about(pid, "children");
    g_auto(GStrv) children = text_split_words(list);
    for (char **child = children; *child && depth < DEEPEST_DESCENDANT; child++)
        add_process(use, (int)g_ascii_strtoll(*child, NULL, 10), depth + 1);
}

MemoryUse memory_use_of(int pid) {
    MemoryUse use = {0};
    add_process(&use, pid, 0);
    return use;
}
