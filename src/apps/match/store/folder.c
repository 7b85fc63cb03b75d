#include "match/store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/output.h"

struct ResultFolder {
    char *path;
    char *lines_path;
    int lines; // holds the lock, which the system lifts however the run ends
};

// -1 if there is no such file.
static int64_t size_of(const char *path, const char *name) {
    g_autofree char *file = g_build_filename(path, name, NULL);
    GStatBuf status;
    return g_stat(file, &status) == 0 ? status.st_size : -1;
}

bool folder_has_settings(const char *path) {
    return size_of(path, MANIFEST_FILE) >= 0;
}

// A run that died before it wrote its settings leaves only an empty file of lines.
static bool check_unused(const char *path, GError **error) {
    if (folder_has_settings(path))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results: choose a new folder, or add --resume", path);
    if (size_of(path, LINES_FILE) > 0 || size_of(path, GAMES_FOLDER) >= 0)
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results, but no " MANIFEST_FILE ": choose a new folder",
                    path);
    return true;
}

static bool make_folder(const char *path, GError **error) {
    return g_mkdir_with_parents(path, 0777) == 0 || output_fail(path, error);
}

// Some cluster file systems have no locks, and a match must still run on them.
static bool lock(ResultFolder *folder, GError **error) {
    folder->lines = open(folder->lines_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (folder->lines < 0)
        return output_fail(folder->lines_path, error);
    return flock(folder->lines, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           FAIL(error, ERROR_BAD_INPUT, "another match is writing to %s", folder->path);
}

static ResultFolder *open_locked(const char *path, GError **error) {
    g_autoptr(ResultFolder) folder = g_new(ResultFolder, 1);
    *folder = (ResultFolder){g_strdup(path), g_build_filename(path, LINES_FILE, NULL), -1};
    return make_folder(path, error) && lock(folder, error) ? g_steal_pointer(&folder) : NULL;
}

// They appear whole or not at all.
static bool write_settings(const char *path, const Manifest *manifest, GError **error) {
    g_autofree char *file = g_build_filename(path, MANIFEST_FILE, NULL);
    g_autoptr(GString) settings = g_string_new(NULL);
    json_write(settings, manifest->json, true);
    return g_file_set_contents(file, settings->str, (gssize)settings->len, error);
}

static bool make_games_folder(const char *path, GError **error) {
    g_autofree char *games = g_build_filename(path, GAMES_FOLDER, NULL);
    return make_folder(games, error);
}

// The first check spares a used folder any change, and the second sees a run that came between.
ResultFolder *folder_create(const char *path, const Manifest *manifest, GError **error) {
    g_autoptr(ResultFolder) folder = check_unused(path, error) ? open_locked(path, error) : NULL;
    bool made = folder && check_unused(path, error) && write_settings(path, manifest, error) &&
                make_games_folder(path, error);
    return made ? g_steal_pointer(&folder) : NULL;
}

static bool check_same_settings(const char *path, const Manifest *wanted, GError **error) {
    g_autoptr(Manifest) found = manifest_load(path, error);
    if (!found)
        return false;
    g_autofree char *difference = manifest_difference(found, wanted);
    if (!difference && found->shard.number != wanted->shard.number)
        difference =
            g_strdup_printf("shard is %d, not %d", found->shard.number, wanted->shard.number);
    return !difference || FAIL(error, ERROR_BAD_INPUT,
                               "cannot resume %s with other settings: its %s", path, difference);
}

ResultFolder *folder_resume(const char *path, const Manifest *manifest,
                            const RecordVisitor *visitor, GError **error) {
    if (!folder_has_settings(path))
        return folder_create(path, manifest, error);
    g_autoptr(ResultFolder) folder =
        check_same_settings(path, manifest, error) ? open_locked(path, error) : NULL;
    RecordsRead reading;
    bool ready = folder && records_read(path, manifest, visitor, &reading, error) &&
                 (ftruncate(folder->lines, (off_t)reading.size) == 0 ||
                  output_fail(folder->lines_path, error)) &&
                 make_games_folder(path, error);
    return ready ? g_steal_pointer(&folder) : NULL;
}

void folder_free(ResultFolder *folder) {
    if (folder->lines >= 0)
        close(folder->lines);
    g_free(folder->path);
    g_free(folder->lines_path);
    g_free(folder);
}

// A GCG that is there already has no line: it is what a run that died left of this game.
static bool write_gcg(const char *path, const GString *gcg, GError **error) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return output_fail(path, error);
    bool written = output_write(file, gcg);
    return (close(file) == 0 && written) || output_fail(path, error);
}

static bool append_line(const ResultFolder *folder, const GString *line, GError **error) {
    off_t size = lseek(folder->lines, 0, SEEK_END);
    if (output_write(folder->lines, line))
        return true;
    output_fail(folder->lines_path, error);
    // Other readers than ours would trip over half a line.
    if (ftruncate(folder->lines, size) != 0)
        g_prefix_error(error, "the last line may be cut short: ");
    return false;
}

bool folder_add_game(ResultFolder *folder, int64_t number, const GString *gcg, const GString *line,
                     GError **error) {
    g_autofree char *gcg_path = saved_gcg_path(folder->path, number);
    return write_gcg(gcg_path, gcg, error) && append_line(folder, line, error);
}
