#include "review/store.h"

#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>
#include <zlib.h>

#include "game/spelling.h"
#include "notation/cgp.h"
#include "util/file.h"
#include "util/platform.h"

// After this line come the key, the draws and the grades as they lie in memory, through zlib, whose
// checksum guards them. Only the program that wrote them ever reads them.
static const char first_line[] = "jackdaw-analysis 1\n";

enum { FIRST_LINE_SIZE = sizeof first_line - 1, KEY_SIZE = 64 };

typedef struct {
    char key[KEY_SIZE];
    DrawLuck draws[2];
    Grade grades[];
} Entry;

struct ReviewStore {
    char *folder;
    uint64_t program;
};

typedef struct {
    char *path;
    int64_t used;
    int64_t size;
} StoredFile;

static int newest_first(const void *a, const void *b) {
    int64_t gap = ((const StoredFile *)b)->used - ((const StoredFile *)a)->used;
    return (gap > 0) - (gap < 0);
}

static void prune(const char *folder, int64_t most_bytes) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(StoredFile));
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        char *path = g_build_filename(folder, name, NULL);
        GStatBuf status = {0};
        g_lstat(path, &status);
        g_array_append_val(files, ((StoredFile){path, file_modified_at(&status), status.st_size}));
    }
    g_array_sort(files, newest_first);
    int64_t total = 0;
    for (guint index = 0; index < files->len; index++) {
        const StoredFile *file = &g_array_index(files, StoredFile, index);
        total += file->size;
        if (total > most_bytes)
            g_unlink(file->path);
        g_free(file->path);
    }
}

// One that cannot be read is like no other run.
static uint64_t hash_of_program(void) {
    g_autofree char *path = executable_path();
    g_autoptr(GBytes) code = path ? file_map(path, NULL) : NULL;
    return code ? hash_bytes(0, g_bytes_get_data(code, NULL), g_bytes_get_size(code))
                : (uint64_t)g_get_real_time();
}

ReviewStore *review_store_new(const char *folder, int64_t most_bytes) {
    ReviewStore *store = g_new(ReviewStore, 1);
    store->folder = g_strdup(folder);
    store->program = hash_of_program();
    prune(store->folder, most_bytes);
    return store;
}

void review_store_free(ReviewStore *store) {
    g_free(store->folder);
    g_free(store);
}

static void describe_turn(GString *out, const ReviewedTurn *turn) {
    g_autofree char *move = spell_move(&turn->view, &turn->turn.move);
    cgp_write_whole(out, &turn->view, "-");
    g_string_append_printf(out, " %d %s %d %d\n", turn->event->player, move, turn->turn.withdrawn,
                           turn->ungraded);
}

static char *key_of(const ReviewStore *store, const Review *review) {
    const Rules *rules = &review->setup.rules;
    uint64_t data = luck_judge_id(&review->setup.knowledge);
    data = hash_bytes(data, rules->alphabet, sizeof *rules->alphabet);
    data = hash_bytes(data, rules->layout, sizeof *rules->layout);
    data = hash_bytes(data, &review->limits, sizeof review->limits);
    g_autoptr(GString) text = g_string_new(first_line);
    g_string_append_printf(text, "%ju %ju %d\n", (uintmax_t)store->program, (uintmax_t)data,
                           review->is_finished);
    for (int index = 0; index < review_length(review); index++)
        describe_turn(text, review_turn(review, index));
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

static size_t size_of_entry(const Review *review) {
    return sizeof(Entry) + (size_t)review_length(review) * sizeof(Grade);
}

static bool unpack(GBytes *file, Entry *entry, size_t size) {
    gsize length = 0;
    const Bytef *bytes = g_bytes_get_data(file, &length);
    uLongf unpacked = size;
    return length > FIRST_LINE_SIZE && memcmp(bytes, first_line, FIRST_LINE_SIZE) == 0 &&
           uncompress((Bytef *)entry, &unpacked, bytes + FIRST_LINE_SIZE,
                      length - FIRST_LINE_SIZE) == Z_OK &&
           unpacked == size;
}

bool review_store_fetch(const ReviewStore *store, Review *review) {
    g_autofree char *key = key_of(store, review);
    g_autofree char *path = g_build_filename(store->folder, key, NULL);
    g_autoptr(GBytes) file = file_read(path, NULL);
    g_autofree Entry *entry = g_malloc(size_of_entry(review));
    if (!file || !unpack(file, entry, size_of_entry(review)) ||
        memcmp(entry->key, key, KEY_SIZE) != 0)
        return false;
    memcpy(review->draws, entry->draws, sizeof entry->draws);
    for (int index = 0; index < review_length(review); index++)
        review_turn(review, index)->grade = entry->grades[index];
    g_utime(path, NULL);
    return true;
}

static GBytes *pack(const Entry *entry, size_t size) {
    uLongf packed = compressBound(size);
    Bytef *bytes = g_malloc(FIRST_LINE_SIZE + packed);
    memcpy(bytes, first_line, FIRST_LINE_SIZE);
    if (compress(bytes + FIRST_LINE_SIZE, &packed, (const Bytef *)entry, size) != Z_OK)
        g_error("cannot run zlib"); // out of memory
    return g_bytes_new_take(bytes, FIRST_LINE_SIZE + packed);
}

bool review_store_keep(const ReviewStore *store, const Review *review, GError **error) {
    g_autofree char *key = key_of(store, review);
    g_autofree char *path = g_build_filename(store->folder, key, NULL);
    g_autofree Entry *entry = g_malloc0(size_of_entry(review));
    memcpy(entry->key, key, KEY_SIZE);
    memcpy(entry->draws, review->draws, sizeof entry->draws);
    for (int index = 0; index < review_length(review); index++)
        entry->grades[index] = review_turn(review, index)->grade;
    g_autoptr(GBytes) file = pack(entry, size_of_entry(review));
    g_mkdir_with_parents(store->folder, 0777);
    return file_replace_bytes(path, file, error);
}
