#include "review/game_files.h"

#include <glib/gstdio.h>
#include <string.h>

#include "data/data_path.h"
#include "gcg/read.h"

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// Hidden files are passed over, since macOS leaves a ._NAME.gcg beside each game. So are links to
// folders, which could lead in a circle.
static void add_folder(GPtrArray *files, const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, *error ? NULL : error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    for (guint index = 0; index < paths->len; index++) {
        const char *path = paths->pdata[index];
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

bool game_files_include(const GPtrArray *files, const char *path) {
    GStatBuf target;
    GStatBuf other;
    if (g_stat(path, &target) != 0)
        return false;
    for (guint index = 0; index < files->len; index++)
        if (g_stat(files->pdata[index], &other) == 0 && other.st_dev == target.st_dev &&
            other.st_ino == target.st_ino)
            return true;
    return false;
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
        g_autofree char *name = g_path_get_basename(files->pdata[index]);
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
