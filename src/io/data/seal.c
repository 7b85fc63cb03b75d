#include "data/seal.h"

#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "util/platform.h"

#define LIFETIME_NS (NS_PER_SECOND * 24 * 60 * 60)

// File times move with the kernel's timer, or on some file systems by two whole seconds.
#define FINE_TICK_NS (20 * NS_PER_MS)
#define COARSE_TICK_NS (2 * NS_PER_SECOND)

static Stamp stamp_of(const struct stat *status) {
    return (Stamp){(int64_t)status->st_dev, (int64_t)status->st_ino, status->st_size,
                   file_modified_at(status), file_changed_at(status)};
}

Seal seal_new(const struct stat *cache, const struct stat *source) {
    return (Seal){stamp_of(cache), stamp_of(source), g_get_real_time() * 1000};
}

bool seal_is_stored(const Seal *seal, const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    Seal stored;
    bool is_whole = read(descriptor, &stored, sizeof stored) == sizeof stored;
    close(descriptor);
    return is_whole && memcmp(&stored, seal, offsetof(Seal, checked)) == 0 &&
           stored.checked <= seal->checked && stored.checked > seal->checked - LIFETIME_NS;
}

static bool is_settled(const Stamp *stamp, int64_t now) {
    return stamp->changed < now - (stamp->changed % NS_PER_SECOND ? FINE_TICK_NS : COARSE_TICK_NS);
}

void seal_store(const Seal *seal, const char *path) {
    if (!is_settled(&seal->cache, seal->checked) || !is_settled(&seal->source, seal->checked))
        return;
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0755);
    g_file_set_contents_full(path, (const char *)seal, sizeof *seal, G_FILE_SET_CONTENTS_NONE, 0644,
                             NULL);
}

void seal_await_next_tick(void) {
    g_usleep(2 * FINE_TICK_NS / 1000);
}
