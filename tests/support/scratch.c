#include "scratch.h"

#include <check.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <string.h>

static char *run_folder;
static char *test_folder;

static void remove_tree(const char *path) {
    bool is_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    g_autoptr(GDir) directory = is_link ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

void scratch_begin(void) {
    g_autoptr(GError) error = NULL;
    run_folder = g_dir_make_tmp("jackdaw test-XXXXXX", &error);
    if (!run_folder)
        g_error("%s", error->message);
}

void scratch_end(void) {
    remove_tree(run_folder);
    g_clear_pointer(&run_folder, g_free);
}

void scratch_forget(void) {
    g_clear_pointer(&test_folder, g_free);
}

char *scratch_folder_new(void) {
    char *folder = g_build_filename(run_folder, "XXXXXX", NULL);
    ck_assert_ptr_nonnull(g_mkdtemp(folder));
    return folder;
}

const char *scratch_folder(void) {
    if (!test_folder)
        test_folder = scratch_folder_new();
    return test_folder;
}

char *scratch_path(const char *name) {
    return g_build_filename(scratch_folder(), name, NULL);
}

static void write_bytes(const char *folder, const char *name, const void *bytes, size_t size) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    ck_assert_msg(g_file_set_contents(path, bytes, (gssize)size, NULL), "cannot write %s", path);
}

void write_text(const char *folder, const char *name, const char *text) {
    write_bytes(folder, name, text, strlen(text));
}

char *read_text(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

void scratch_write(const char *name, const char *text) {
    write_text(scratch_folder(), name, text);
}

void scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    write_bytes(scratch_folder(), name, bytes, size);
}

char *scratch_read(const char *name) {
    return read_text(scratch_folder(), name);
}

void scratch_use_as_home(void) {
    g_setenv("XDG_DATA_HOME", scratch_folder(), TRUE);
    g_setenv("XDG_CACHE_HOME", scratch_folder(), TRUE);
}

void scratch_copy_released(void) {
    char first[] = SOURCE_ROOT "/tests/released/0.1.0/.";
    char second[] = SOURCE_ROOT "/tests/released/0.2.0";
    char checksums[] = SOURCE_ROOT "/tests/released/checksums";
    char *argv[] = {"cp", "-R", first, second, checksums, ".", NULL};
    int status = -1;
    ck_assert(g_spawn_sync(scratch_folder(), argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                           NULL, &status, NULL));
    ck_assert_int_eq(status, 0);
    scratch_use_as_home();
}
