#include "match/store/archive.h"

#include <inttypes.h>

typedef struct {
    char *folder;
    Manifest *manifest;
} ShardFolder;

struct Archive {
    GArray *parts; // by shard
    GPtrArray *warnings;
    uint64_t judge;
    const LuckLedger *ledger;
};

static const ShardFolder *part_at(const Archive *archive, guint index) {
    return &g_array_index(archive->parts, ShardFolder, index);
}

static int shard_of(const ShardFolder *part) {
    return part->manifest->shard.number;
}

static int compare_shards(const void *first, const void *second) {
    return shard_of(first) - shard_of(second);
}

static void part_clear(void *data) {
    ShardFolder *part = data;
    g_free(part->folder);
    manifest_free(part->manifest);
}

static bool add_part(Archive *archive, const char *folder, GError **error) {
    Manifest *manifest = manifest_load(folder, error);
    if (!manifest)
        return false;
    g_array_append_vals(archive->parts, &(ShardFolder){g_strdup(folder), manifest}, 1);
    const ShardFolder *first = part_at(archive, 0);
    g_autofree char *difference = manifest_difference(manifest, first->manifest);
    return !difference || FAIL(error, ERROR_BAD_INPUT, "%s has other settings than %s: %s", folder,
                               first->folder, difference);
}

Archive *archive_open(char *const folders[], GError **error) {
    g_autoptr(Archive) archive = g_new0(Archive, 1);
    archive->parts = g_array_new(FALSE, FALSE, sizeof(ShardFolder));
    archive->warnings = g_ptr_array_new_with_free_func(g_free);
    g_array_set_clear_func(archive->parts, part_clear);
    g_ptr_array_add(archive->warnings, NULL);
    for (char *const *folder = folders; *folder; folder++)
        if (!add_part(archive, *folder, error))
            return NULL;
    g_array_sort(archive->parts, compare_shards);
    return g_steal_pointer(&archive);
}

void archive_free(Archive *archive) {
    g_array_unref(archive->parts);
    g_ptr_array_unref(archive->warnings);
    g_free(archive);
}

const Manifest *archive_manifest(const Archive *archive) {
    return part_at(archive, 0)->manifest;
}

const char *const *archive_warnings(const Archive *archive) {
    return (const char *const *)archive->warnings->pdata;
}

// Keeps the NULL at the end.
#define WARN(archive, ...)                                                     \
    g_ptr_array_insert((archive)->warnings, (int)(archive)->warnings->len - 1, \
                       g_strdup_printf(__VA_ARGS__))

static void warn_of_missing_shards(Archive *archive, int first, int last) {
    int count = archive_manifest(archive)->shard.count;
    if (first == last)
        WARN(archive, "shard %d/%d is missing", first, count);
    else if (first < last)
        WARN(archive, "shards %d/%d to %d/%d are missing", first, count, last, count);
}

static void check_shards(Archive *archive) {
    int count = archive_manifest(archive)->shard.count;
    int previous = 0;
    for (guint index = 0; index < archive->parts->len; index++) {
        const ShardFolder *part = part_at(archive, index);
        if (shard_of(part) == previous)
            WARN(archive, "shard %d/%d is repeated, in %s and %s; each game counts once", previous,
                 count, part_at(archive, index - 1)->folder, part->folder);
        warn_of_missing_shards(archive, previous + 1, shard_of(part) - 1);
        previous = shard_of(part);
    }
    warn_of_missing_shards(archive, previous + 1, count);
}

static void check_reading(Archive *archive, guint index, const RecordsRead *reading,
                          const Standings *standings) {
    const ShardFolder *part = part_at(archive, index);
    int64_t planned = range_length(schedule_range(&standings->schedule, part->manifest->shard));
    bool is_copy = index > 0 && shard_of(part) == shard_of(part_at(archive, index - 1));
    if (reading->journal.ends_mid_line)
        WARN(archive, "%s: the last line is cut short, and is left out", part->folder);
    if (reading->repeats && !is_copy)
        WARN(archive, "%s: %" PRId64 " of its lines repeat a game, which counts once", part->folder,
             reading->repeats);
    int64_t held = reading->journal.lines - (is_copy ? 0 : reading->repeats);
    if (held < planned && !standings_are_decided(standings))
        WARN(archive, "%s is unfinished, with %" PRId64 " of its %" PRId64 " games", part->folder,
             held, planned);
}

typedef struct {
    const Archive *archive;
    Standings *standings;
    GameVisitor *visit;
    void *context;
} ArchiveVisit;

static void count_game(void *context, const SavedGame *game) {
    const ArchiveVisit *archive_visit = context;
    const Archive *archive = archive_visit->archive;
    SavedGame judged = *game;
    if (archive->ledger)
        luck_ledger_fill_in(archive->ledger, &judged.result);
    if (archive->judge && judged.result.luck_judge != archive->judge)
        return;
    standings_add(archive_visit->standings, &judged.result);
    if (archive_visit->visit)
        archive_visit->visit(archive_visit->context, &judged);
}

Standings *archive_read(Archive *archive, GameVisitor *visit, void *context, GError **error) {
    const Manifest *manifest = archive_manifest(archive);
    g_autoptr(Standings) standings = standings_new(&manifest->schedule, manifest->names);
    g_autoptr(GameSet) seen = game_set_new();
    RecordVisitor visitor = {count_game, &(ArchiveVisit){archive, standings, visit, context}, seen};
    g_ptr_array_remove_range(archive->warnings, 0, archive->warnings->len - 1);
    check_shards(archive);
    for (guint index = 0; index < archive->parts->len; index++) {
        const ShardFolder *part = part_at(archive, index);
        RecordsRead reading;
        if (!records_read(part->folder, part->manifest, &visitor, &reading, error))
            return NULL;
        check_reading(archive, index, &reading, standings);
    }
    return g_steal_pointer(&standings);
}

typedef struct {
    bool has_games;
    uint64_t judge;
} JudgeCensus;

static void note_judge(void *context, const SavedGame *game) {
    JudgeCensus *census = context;
    uint64_t judge = game->result.luck_judge;
    *census = (JudgeCensus){true, !census->has_games || census->judge == judge ? judge : 0};
}

bool archive_find_judge(Archive *archive, uint64_t *judge, GError **error) {
    JudgeCensus census = {0};
    g_autoptr(Standings) standings = archive_read(archive, note_judge, &census, error);
    *judge = census.judge;
    return standings != NULL;
}

void archive_use_luck(Archive *archive, uint64_t judge, const LuckLedger *ledger) {
    archive->judge = judge;
    archive->ledger = ledger;
    part_at(archive, 0)->manifest->schedule.luck_judge = judge;
}
