#include "review/game_files.h"

#include <glib/gstdio.h>
#include <string.h>

#include "data/data_path.h"
#include "gcg/read.h"
#include "util/file.h"

typedef struct {
    char *key;
    char *path;
} SortedPath;

static int compare_paths(const void *first, const void *second) {
    const SortedPath *a = first;
    const SortedPath *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order : strcmp(a->path, b->path);
}

// As people count: round 2 comes before Round 10.
static void sort_naturally(void **paths, guint count) {
    g_autofree SortedPath *sorted = g_new(SortedPath, count + 1);
    for (guint index = 0; index < count; index++) {
        g_autofree char *valid = g_utf8_make_valid(paths[index], -1);
        g_autofree char *folded = g_utf8_casefold(valid, -1);
        sorted[index] = (SortedPath){g_utf8_collate_key_for_filename(folded, -1), paths[index]};
    }
    qsort(sorted, count, sizeof *sorted, compare_paths);
    for (guint index = 0; index < count; index++) {
        paths[index] = sorted[index].path;
        g_free(sorted[index].key);
    }
}

static bool share_a_folder(const char *a, const char *b) {
    g_autofree char *folder = g_path_get_dirname(a);
    g_autofree char *other = g_path_get_dirname(b);
    return g_str_equal(folder, other);
}

void game_files_sort_neighbours(GPtrArray *files) {
    for (guint first = 0, end = 0; first < files->len; first = end) {
        while (end < files->len && share_a_folder(files->pdata[first], files->pdata[end]))
            end++;
        sort_naturally(files->pdata + first, end - first);
    }
}

// Hidden files are passed over, since macOS leaves a ._NAME.gcg beside each game. So are links to
// folders, which could lead in a circle, and pipes, which may have no writer.
static void add_folder(GPtrArray *files, const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, *error ? NULL : error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    sort_naturally(paths->pdata, paths->len);
    for (guint index = 0; index < paths->len; index++) {
        const char *path = paths->pdata[index];
        if (input_is_stream(path))
            continue;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR) && data_has_extension(path, ".gcg"))
            g_ptr_array_add(files, g_strdup(path));
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            add_folder(files, path, error);
    }
}

bool game_files_add(GPtrArray *files, const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_ptr_array_add(files, g_strdup(path));
        return true;
    }
    guint before = files->len;
    GError *trouble = NULL;
    add_folder(files, path, &trouble);
    if (!trouble)
        return files->len > before || FAIL(error, ERROR_BAD_INPUT, "%s has no .gcg file", path);
    g_propagate_error(error, trouble);
    return false;
}

// The same for every path to one file. NULL if there is no such file.
static char *identity_of(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0
               ? g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino)
               : NULL;
}

const char *game_files_find_among(const GPtrArray *files, const GPtrArray *paths) {
    g_autoptr(GHashTable) games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint index = 0; index < files->len; index++) {
        char *identity = identity_of(files->pdata[index]);
        if (identity)
            g_hash_table_add(games, identity);
    }
    for (guint index = 0; index < paths->len; index++) {
        g_autofree char *identity = identity_of(paths->pdata[index]);
        if (identity && g_hash_table_contains(games, identity))
            return paths->pdata[index];
    }
    return NULL;
}

bool game_file_would_be_lost(const char *path, bool by_annotated_copy) {
    g_autofree char *text = gcg_load_text(path, NULL);
    return text &&
           g_regex_match_simple("^(#player[12]\\s|>[^\\s<]+:)", text, G_REGEX_MULTILINE, 0) &&
           !(by_annotated_copy && strstr(text, "#note " NOTE_SIGNATURE));
}

GPtrArray *game_files_copies(const GPtrArray *files, const char *folder) {
    GPtrArray *copies = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint index = 0; index < files->len; index++) {
        g_autofree char *base = input_basename(files->pdata[index]);
        bool lacks_extension = input_is_stream(files->pdata[index]) && !strchr(base, '.');
        g_autofree char *name = g_strconcat(base, lacks_extension ? ".gcg" : "", NULL);
        char *path = g_build_filename(folder, name, NULL);
        for (guint number = index + 1; g_hash_table_contains(taken, path); number++) {
            g_free(path);
            path = g_strdup_printf("%s/%u-%s", folder, number, name);
        }
        g_hash_table_add(taken, path);
        g_ptr_array_add(copies, path);
    }
    return copies;
}
