#include "data/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "data/seal.h"
#include "util/file.h"

// Written in the machine's byte order, so a cache from another kind of machine fails this too.
#define CACHE_MAGIC UINT64_C(0x324548434143444A)

typedef struct {
    _Alignas(CACHE_LINE) uint64_t magic; // so that the payload starts a cache line
    uint64_t key;
    uint64_t source_hash;
    uint64_t payload_hash;
} Header;

// Several hashes side by side keep up with memory, as one chain of multiplications does not. Each
// step can be undone, so a change to any one word always shows.
static uint64_t hash_of(GBytes *bytes) {
    uint64_t lanes[8] = {0};
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize done = 0;
    for (; size - done >= sizeof lanes; done += sizeof lanes) {
#pragma GCC unroll 8
        for (int lane = 0; lane < COUNT_OF(lanes); lane++) {
            uint64_t word;
            memcpy(&word, data + done + lane * sizeof word, sizeof word);
            lanes[lane] = (lanes[lane] ^ (lanes[lane] >> 29) ^ word) * 0x9E3779B97F4A7C15U;
        }
    }
    uint64_t hash = hash_bytes(size, lanes, sizeof lanes);
    return size > done ? hash_bytes(hash, data + done, size - done) : hash;
}

// A cache that is mapped and has the right key, but is not yet known to be right.
typedef struct {
    GBytes *payload; // NULL if there is none
    const Header *header;
    Seal seal;
} Candidate;

static void candidate_clear(Candidate *candidate) {
    g_bytes_unref(candidate->payload);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, candidate_clear)

// The seal describes the very file that was mapped, whoever renames another over it.
static GBytes *map_whole(const char *path, struct stat *status) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return NULL;
    bool is_regular = fstat(descriptor, status) == 0 && S_ISREG(status->st_mode);
    g_autoptr(GMappedFile) file =
        is_regular ? g_mapped_file_new_from_fd(descriptor, FALSE, NULL) : NULL;
    close(descriptor);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

static Candidate candidate_at(const CacheRequest *request, const char *path) {
    struct stat cache;
    struct stat source;
    g_autoptr(GBytes) whole = map_whole(path, &cache);
    gsize size = 0;
    const Header *header = whole ? g_bytes_get_data(whole, &size) : NULL;
    if (size < sizeof *header || header->magic != CACHE_MAGIC || header->key != request->key ||
        stat(request->source_path, &source) != 0)
        return (Candidate){0};
    return (Candidate){g_bytes_new_from_bytes(whole, sizeof *header, size - sizeof *header), header,
                       seal_new(&cache, &source)};
}

static bool is_sealed(const Candidate *candidate, const char *seal_path) {
    return candidate->payload && seal_is_stored(&candidate->seal, seal_path);
}

static bool check_and_seal(const Candidate *candidate, GBytes *source, const char *seal_path) {
    if (!candidate->payload || candidate->header->source_hash != hash_of(source) ||
        candidate->header->payload_hash != hash_of(candidate->payload))
        return false;
    seal_store(&candidate->seal, seal_path);
    return true;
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

// Going past the limit raises a signal, which would end a program that uses the library.
static bool fits_size_limit(size_t size) {
    struct rlimit limit;
    errno = EFBIG;
    return getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur;
}

// Renaming makes the change whole or nothing, whoever else is reading or writing.
static bool store(const char *path, const Header *header, GBytes *payload) {
    if (!fits_size_limit(sizeof *header + g_bytes_get_size(payload)))
        return false;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_strconcat(path, ".XXXXXX", NULL);
    g_mkdir_with_parents(folder, 0755);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0644);
    if (descriptor < 0)
        return false;
    bool stored =
        write_all(descriptor, header, sizeof *header) &&
        write_all(descriptor, g_bytes_get_data(payload, NULL), g_bytes_get_size(payload)) &&
        fsync(descriptor) == 0;
    stored = close(descriptor) == 0 && stored && g_rename(temporary, path) == 0;
    if (!stored)
        g_unlink(temporary);
    return stored;
}

static char *in_user_folder(uint64_t number, const char *extension) {
    return g_strdup_printf("%s/jackdaw/%016" G_GINT64_MODIFIER "x%s", g_get_user_cache_dir(),
                           number, extension);
}

static char *user_path(const CacheRequest *request, const char *extension) {
    g_autofree char *source = g_canonicalize_filename(request->source_path, NULL);
    return in_user_folder(hash_bytes(request->key ^ CACHE_MAGIC, source, strlen(source)),
                          extension);
}

static char *beside_path(const CacheRequest *request, const char *extension) {
    return g_strconcat(request->source_path, extension, NULL);
}

static GBytes *compile_and_store(const CacheRequest *request, GBytes *source, const char *path,
                                 GError **error) {
    g_autoptr(GBytes) payload = request->compile(request->context, source, error);
    if (!payload) {
        error_locate(error, ERROR_BAD_INPUT, "%s: ", request->source_path);
        return NULL;
    }
    Header header;
    memset(&header, 0, sizeof header); // the padding too
    header.magic = CACHE_MAGIC;
    header.key = request->key;
    header.source_hash = hash_of(source);
    header.payload_hash = hash_of(payload);
    if (!store(path, &header, payload) && request->rebuild_beside_source) {
        (void)FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
        return NULL;
    }
    // Processes share the pages of a file.
    g_auto(Candidate) stored = candidate_at(request, path);
    return g_bytes_ref(stored.payload && g_bytes_equal(stored.payload, payload) ? stored.payload
                                                                                : payload);
}

// With its seal beside it, a program that is run where it was built writes nothing.
static GBytes *rebuild_beside(const CacheRequest *request, GError **error) {
    g_autofree char *path = beside_path(request, ".cache");
    g_autofree char *seal_path = beside_path(request, ".seal");
    g_autoptr(GBytes) source = file_read(request->source_path, error);
    GBytes *payload = source ? compile_and_store(request, source, path, error) : NULL;
    if (!payload)
        return NULL;
    seal_await_next_tick();
    g_auto(Candidate) stored = candidate_at(request, path);
    check_and_seal(&stored, source, seal_path);
    return payload;
}

GBytes *cache_load(const CacheRequest *request, GError **error) {
    if (request->rebuild_beside_source)
        return rebuild_beside(request, error);
    g_autofree char *shipped_path = beside_path(request, ".cache");
    g_autofree char *shipped_seal = beside_path(request, ".seal");
    g_auto(Candidate) shipped = candidate_at(request, shipped_path);
    if (is_sealed(&shipped, shipped_seal))
        return g_bytes_ref(shipped.payload);

    g_autofree char *own_path = user_path(request, ".cache");
    g_autofree char *own_seal = user_path(request, ".seal");
    if (is_sealed(&shipped, own_seal))
        return g_bytes_ref(shipped.payload);
    g_auto(Candidate) own = candidate_at(request, own_path);
    if (is_sealed(&own, own_seal))
        return g_bytes_ref(own.payload);

    g_autoptr(GBytes) source = file_read(request->source_path, error);
    if (!source)
        return NULL;
    if (check_and_seal(&shipped, source, own_seal))
        return g_bytes_ref(shipped.payload);
    if (check_and_seal(&own, source, own_seal))
        return g_bytes_ref(own.payload);
    return compile_and_store(request, source, own_path, error);
}

bool cache_prepare(const CacheRequest *request, GBytes *source, GError **error) {
    g_autofree char *path = user_path(request, ".cache");
    g_autoptr(GBytes) payload = compile_and_store(request, source, path, error);
    return payload != NULL;
}

// It is filed under its hash, so that the same bytes are compiled only once.
char *cache_keep_stream(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = input_read(path, MAX_FILE_MB, error);
    if (!bytes)
        return NULL;
    g_autofree char *folder = in_user_folder(hash_of(bytes), ".piped");
    g_autofree char *name = input_basename(path);
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return file_replace_bytes(copy, bytes, error) ? g_steal_pointer(&copy) : NULL;
}
