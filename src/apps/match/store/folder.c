#include "match/store/folder.h"

#include <fcntl.h>
#include <unistd.h>

#include "client/output.h"

struct ResultFolder {
    char *path;
    Journal *lines;
};

bool folder_has_settings(const char *path) {
    return size_in_folder(path, MANIFEST_FILE) >= 0;
}

// A run that died before it wrote its settings leaves only an empty file of lines.
static bool check_unused(const char *path, GError **error) {
    if (folder_has_settings(path))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results: choose a new folder, or add --resume", path);
    if (size_in_folder(path, LINES_FILE) > 0 || size_in_folder(path, GAMES_FOLDER) >= 0)
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s already holds results, but no " MANIFEST_FILE ": choose a new folder",
                    path);
    return true;
}

static ResultFolder *open_locked(const char *path, GError **error) {
    Journal *lines = journal_open(path, LINES_FILE, "match", error);
    return lines ? g_memdup2(&(ResultFolder){g_strdup(path), lines}, sizeof(ResultFolder)) : NULL;
}

static bool make_games_folder(const char *path, GError **error) {
    g_autofree char *games = g_build_filename(path, GAMES_FOLDER, NULL);
    return g_mkdir_with_parents(games, 0777) == 0 || output_fail(games, error);
}

// The first check spares a used folder any change, and the second sees a run that came between.
ResultFolder *folder_create(const char *path, const Manifest *manifest, GError **error) {
    g_autoptr(ResultFolder) folder = check_unused(path, error) ? open_locked(path, error) : NULL;
    bool made = folder && check_unused(path, error) &&
                settings_file_write(path, MANIFEST_FILE, manifest->json, error) &&
                make_games_folder(path, error);
    return made ? g_steal_pointer(&folder) : NULL;
}

static bool check_same_settings(const char *path, const Manifest *found, const Manifest *wanted,
                                GError **error) {
    g_autofree char *difference = manifest_difference(found, wanted);
    if (!difference && found->shard.number != wanted->shard.number)
        difference =
            g_strdup_printf("shard is %d, not %d", found->shard.number, wanted->shard.number);
    return !difference || FAIL(error, ERROR_BAD_INPUT,
                               "cannot resume %s with other settings: its %s", path, difference);
}

ResultFolder *folder_resume(const char *path, const Manifest *manifest, GError **error) {
    if (!folder_has_settings(path))
        return folder_create(path, manifest, error);
    g_autoptr(Manifest) found = manifest_load(path, error);
    if (!found)
        return NULL;
    bool grows =
        schedule_has_sprt(&found->schedule) && manifest->schedule.games > found->schedule.games;
    if (grows)
        json_object_set_new(found->json, "games_per_pairing",
                            json_integer(manifest->schedule.games));
    g_autoptr(ResultFolder) folder =
        check_same_settings(path, found, manifest, error) ? open_locked(path, error) : NULL;
    bool ready = folder && make_games_folder(path, error) &&
                 (!grows || settings_file_write(path, MANIFEST_FILE, found->json, error));
    return ready ? g_steal_pointer(&folder) : NULL;
}

bool folder_read_games(ResultFolder *folder, const Manifest *manifest, const RecordVisitor *visitor,
                       GError **error) {
    RecordsRead reading;
    return records_read(folder->path, manifest, visitor, &reading, error) &&
           journal_cut(folder->lines, reading.journal.size, error);
}

// The tasks that are submitted again may be those that never started, and so have no folder.
JobArray folder_find_job_array(const char *pattern, int task) {
    enum { SHARDS_PAST_TASK = 100 };
    for (int number = 1; number <= MIN(task, MAX_SHARDS) + SHARDS_PAST_TASK; number++) {
        g_autofree char *path = shard_fill_in(pattern, number);
        g_autoptr(Manifest) saved = manifest_load(path, NULL);
        if (saved)
            return saved->job_array;
    }
    return (JobArray){0};
}

void folder_free(ResultFolder *folder) {
    journal_free(folder->lines);
    g_free(folder->path);
    g_free(folder);
}

// A GCG that is there already has no line: it is what a run that died left of this game.
bool folder_write_gcg(ResultFolder *folder, int64_t number, const GString *gcg, GError **error) {
    g_autofree char *path = saved_gcg_path(folder->path, number);
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return output_fail(path, error);
    bool written = output_write(file, gcg);
    if (close(file) == 0 && written)
        return true;
    output_fail(path, error);
    unlink(path); // half a record would pass for a whole one
    return false;
}

bool folder_add_game(ResultFolder *folder, int64_t number, const GString *gcg, const GString *line,
                     GError **error) {
    return folder_write_gcg(folder, number, gcg, error) &&
           journal_append(folder->lines, line, error);
}
