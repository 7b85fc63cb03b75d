#include "play/autosave.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

#include "gcg/read.h"
#include "util/file.h"
#include "util/platform.h"

static char *games_folder(void) {
    return g_build_filename(g_get_user_data_dir(), "jackdaw", "games", NULL);
}

static bool exists(const char *path) {
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

Autosave autosave_at(const char *path) {
    return (Autosave){
        .path = g_strdup(path),
        .contents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
}

void autosave_clear(Autosave *autosave) {
    g_free(autosave->path);
    g_clear_error(&autosave->failure);
    g_hash_table_unref(autosave->contents);
}

void autosave_adopt(Autosave *autosave, const char *path, const char *text) {
    g_hash_table_insert(autosave->contents, g_canonicalize_filename(path, NULL), g_strdup(text));
}

bool autosave_may_write(const Autosave *autosave, const char *path, GError **error) {
    if (!exists(path))
        return true;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    const char *known = g_hash_table_lookup(autosave->contents, absolute);
    if (!known)
        return FAIL(error, ERROR_BAD_INPUT, "%s already exists, and is left as it is", path);
    g_autofree char *found = gcg_load_text(path, NULL);
    return g_strcmp0(found, known) == 0 ||
           FAIL(error, ERROR_BAD_INPUT, "something else has changed %s, which is left as it is",
                path);
}

static bool write_file(Autosave *autosave, const char *path, const char *text, GError **error) {
    if (!autosave_may_write(autosave, path, error) || !file_replace(path, text, error))
        return false;
    autosave_adopt(autosave, path, text);
    return true;
}

// If the folder cannot be made, writing in it will say why.
static char *name_new_game(void) {
    g_autofree char *folder = games_folder();
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F-%H%M%S");
    g_mkdir_with_parents(folder, 0777);
    GString *path = g_string_new(NULL);
    g_string_printf(path, "%s/%s.gcg", folder, time);
    for (int copy = 2; exists(path->str); copy++)
        g_string_printf(path, "%s/%s-%d.gcg", folder, time, copy);
    return g_string_free(path, FALSE);
}

void autosave_write(Autosave *autosave, const char *text) {
    if (!autosave->path)
        autosave->path = name_new_game();
    g_clear_error(&autosave->failure);
    write_file(autosave, autosave->path, text, &autosave->failure);
}

bool autosave_copy(Autosave *autosave, const char *path, const char *text, GError **error) {
    if (!write_file(autosave, path, text, error))
        return false;
    if (autosave->failure) {
        g_free(autosave->path);
        autosave->path = g_strdup(path);
        g_clear_error(&autosave->failure);
    }
    return true;
}

static int64_t time_changed(const char *path) {
    struct stat status;
    bool is_game =
        g_str_has_suffix(path, ".gcg") && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return is_game ? file_modified_at(&status) : -1;
}

char *autosave_latest_game(GError **error) {
    g_autofree char *folder = games_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    char *latest = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (time_changed(path) > (latest ? time_changed(latest) : -1)) {
            g_free(latest);
            latest = g_steal_pointer(&path);
        }
    }
    if (!latest)
        (void)FAIL(error, ERROR_BAD_INPUT, "there is no saved game in %s", folder);
    return latest;
}
