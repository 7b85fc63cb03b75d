#include "data/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/random.h"
#include "util/file.h"

// Written in the machine's byte order, so a cache from another kind of machine fails this too.
#define CACHE_MAGIC UINT64_C(0x314548434143444A)

typedef struct {
    int64_t size;
    int64_t modified;
} Stamp;

// A file is read in full only when its stamp differs from the one recorded here.
typedef struct {
    uint64_t magic;
    uint64_t key;
    Stamp source_stamp;
    uint64_t source_hash;
    Stamp own_stamp;
    uint64_t payload_hash;
} Header;

static Stamp stamp_of(const struct stat *status) {
    return (Stamp){status->st_size,
                   status->st_mtim.tv_sec * NS_PER_SECOND + status->st_mtim.tv_nsec};
}

static Stamp stamp_of_path(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : (Stamp){-1, -1};
}

static bool stamps_equal(Stamp a, Stamp b) {
    return a.size == b.size && a.modified == b.modified;
}

static uint64_t hash_of(GBytes *bytes) {
    return hash_bytes(0, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static bool source_is_unchanged(const Header *header, const char *source_path) {
    if (stamps_equal(header->source_stamp, stamp_of_path(source_path)))
        return true;
    g_autoptr(GBytes) source = file_read(source_path, NULL);
    return source && hash_of(source) == header->source_hash;
}

static GBytes *map_payload(const CacheRequest *request, const char *path) {
    Stamp stamp = stamp_of_path(path);
    if (stamp.size < (int64_t)sizeof(Header))
        return NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file || (int64_t)g_mapped_file_get_length(file) != stamp.size)
        return NULL;
    g_autoptr(GBytes) whole = g_mapped_file_get_bytes(file);
    const Header *header = g_bytes_get_data(whole, NULL);
    if (header->magic != CACHE_MAGIC || header->key != request->key ||
        !source_is_unchanged(header, request->source_path))
        return NULL;
    g_autoptr(GBytes) payload =
        g_bytes_new_from_bytes(whole, sizeof *header, (gsize)stamp.size - sizeof *header);
    bool intact =
        stamps_equal(header->own_stamp, stamp) || hash_of(payload) == header->payload_hash;
    return intact ? g_steal_pointer(&payload) : NULL;
}

static bool write_all(int descriptor, const void *bytes, size_t size) {
    for (const char *next = bytes; size > 0;) {
        ssize_t written = write(descriptor, next, size);
        if (written < 0 && errno != EINTR)
            return false;
        next += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

// Recording the file's time changes it, so the time is set back afterwards.
static bool write_sealed(int descriptor, Header header, GBytes *payload) {
    struct stat status;
    if (!write_all(descriptor, &header, sizeof header) ||
        !write_all(descriptor, g_bytes_get_data(payload, NULL), g_bytes_get_size(payload)) ||
        fstat(descriptor, &status) != 0)
        return false;
    header.own_stamp = stamp_of(&status);
    const struct timespec times[] = {status.st_atim, status.st_mtim};
    return pwrite(descriptor, &header, sizeof header, 0) == sizeof header &&
           fsync(descriptor) == 0 && futimens(descriptor, times) == 0;
}

// Renaming makes the change whole or nothing, whoever else is reading or writing.
static bool store(const char *path, const Header *header, GBytes *payload) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_strconcat(path, ".XXXXXX", NULL);
    g_mkdir_with_parents(folder, 0755);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0644);
    if (descriptor < 0)
        return false;
    bool stored = write_sealed(descriptor, *header, payload);
    stored = close(descriptor) == 0 && stored && g_rename(temporary, path) == 0;
    if (!stored)
        g_unlink(temporary);
    return stored;
}

static char *user_cache_path(const CacheRequest *request) {
    g_autofree char *source = g_canonicalize_filename(request->source_path, NULL);
    g_autofree char *name = g_strdup_printf("%016" G_GINT64_MODIFIER "x.cache",
                                            hash_bytes(request->key, source, strlen(source)));
    return g_build_filename(g_get_user_cache_dir(), "jackdaw", name, NULL);
}

static GBytes *compile_and_store(const CacheRequest *request, const char *path, GError **error) {
    Header header = {CACHE_MAGIC, request->key,
                     .source_stamp = stamp_of_path(request->source_path)};
    g_autoptr(GBytes) source = file_read(request->source_path, error);
    if (!source)
        return NULL;
    g_autoptr(GBytes) payload = request->compile(request->context, source, error);
    if (!payload) {
        error_locate(error, ERROR_BAD_INPUT, "%s: ", request->source_path);
        return NULL;
    }
    header.source_hash = hash_of(source);
    header.payload_hash = hash_of(payload);
    if (!store(path, &header, payload) && request->rebuild_beside_source) {
        (void)FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
        return NULL;
    }
    GBytes *mapped = map_payload(request, path);
    return mapped ? mapped : g_steal_pointer(&payload);
}

GBytes *cache_load(const CacheRequest *request, GError **error) {
    g_autofree char *beside = g_strconcat(request->source_path, ".cache", NULL);
    if (request->rebuild_beside_source)
        return compile_and_store(request, beside, error);
    GBytes *payload = map_payload(request, beside);
    if (payload)
        return payload;
    g_autofree char *own = user_cache_path(request);
    payload = map_payload(request, own);
    return payload ? payload : compile_and_store(request, own, error);
}
