#include "match/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

#include "base/memory.h"
#include "match/manifest.h"

#define SETTINGS_FILE "match.json"
#define LINES_FILE "games.jsonl"
#define GAMES_FOLDER "games"

struct Folder {
    const Plan *plan;
    char *path;
    pthread_mutex_t mutex; // guards the two below
    int lines;
    off_t lines_size;
};

static bool fail_to_write(const Folder *folder, const char *name, GError **error) {
    const char *cause = g_strerror(errno);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    return FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, cause);
}

static bool write_all(int file, const GString *text) {
    for (size_t done = 0; done < text->len;) {
        ssize_t written = write(file, text->str + done, text->len - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(0, written);
    }
    return true;
}

// Never replaces a file, so of two matches started into one folder only the first goes ahead.
static int create_file(const Folder *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0666);
}

static bool write_file(const Folder *folder, const char *name, const GString *text,
                       GError **error) {
    int file = create_file(folder, name);
    if (file < 0)
        return fail_to_write(folder, name, error);
    bool written = write_all(file, text);
    return (close(file) == 0 && written) || fail_to_write(folder, name, error);
}

static bool check_unused(const char *path, GError **error) {
    static const char *const names[] = {SETTINGS_FILE, LINES_FILE, GAMES_FOLDER};
    for (int i = 0; i < COUNT_OF(names); i++) {
        g_autofree char *file = g_build_filename(path, names[i], NULL);
        if (g_file_test(file, G_FILE_TEST_EXISTS))
            return FAIL(error, ERROR_BAD_INPUT,
                        "%s already holds results (%s): choose a new folder", path, names[i]);
    }
    return true;
}

static bool lay_out(Folder *folder, GError **error) {
    g_autofree char *games = g_build_filename(folder->path, GAMES_FOLDER, NULL);
    if (g_mkdir_with_parents(games, 0777) != 0)
        return fail_to_write(folder, GAMES_FOLDER, error);
    g_autoptr(GString) settings = g_string_new(NULL);
    g_autoptr(Manifest) manifest = manifest_of_plan(folder->plan);
    json_write(settings, manifest->json, true);
    if (!write_file(folder, SETTINGS_FILE, settings, error))
        return false;
    folder->lines = create_file(folder, LINES_FILE);
    return folder->lines >= 0 || fail_to_write(folder, LINES_FILE, error);
}

Folder *folder_create(const char *path, const Plan *plan, GError **error) {
    g_autoptr(Folder) folder = g_new(Folder, 1);
    *folder = (Folder){.plan = plan, .path = g_strdup(path), .lines = -1};
    pthread_mutex_init(&folder->mutex, NULL);
    return check_unused(path, error) && lay_out(folder, error) ? g_steal_pointer(&folder) : NULL;
}

void folder_free(Folder *folder) {
    if (folder->lines >= 0)
        close(folder->lines);
    pthread_mutex_destroy(&folder->mutex);
    g_free(folder->path);
    g_free(folder);
}

static bool append_line(Folder *folder, const GString *line, GError **error) {
    if (write_all(folder->lines, line)) {
        folder->lines_size += (off_t)line->len;
        return true;
    }
    fail_to_write(folder, LINES_FILE, error);
    // Half a line would spoil the next one too.
    if (ftruncate(folder->lines, folder->lines_size) != 0)
        g_prefix_error(error, "the last line may be cut short: ");
    return false;
}

bool folder_add_game(Folder *folder, const Game *game, const GameResult *result, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    records_write_gcg(text, folder->plan, game, result);
    g_autofree char *name =
        g_strdup_printf(GAMES_FOLDER "/%06" PRId64 ".gcg", result->fixture.number);
    if (!write_file(folder, name, text, error))
        return false;
    records_write_line(g_string_truncate(text, 0), folder->plan, game, result);
    pthread_mutex_lock(&folder->mutex);
    bool appended = append_line(folder, text, error);
    pthread_mutex_unlock(&folder->mutex);
    return appended;
}
