#include "match/schedule.h"

#include "base/memory.h"
#include "base/random.h"

int schedule_pairings(const Schedule *schedule) {
    int opponents = schedule->players - 1;
    return schedule->gauntlet ? opponents : schedule->players * opponents / 2;
}

int64_t schedule_length(const Schedule *schedule) {
    return (int64_t)schedule->games * schedule_pairings(schedule);
}

GameRange schedule_range(const Schedule *schedule, Shard shard) {
    int64_t pairs = schedule_length(schedule) / 2;
    return (GameRange){2 * (pairs * (shard.number - 1) / shard.count) + 1,
                       2 * (pairs * shard.number / shard.count)};
}

Fixture schedule_fixture(const Schedule *schedule, int64_t number) {
    int64_t pair = (number - 1) / 2;
    // Pairings run 0-1, 0-2, and so on, then 1-2, which a gauntlet never reaches.
    int first = 0;
    int second = 1 + (int)(pair % schedule_pairings(schedule));
    while (second >= schedule->players) {
        first++;
        second -= schedule->players - first - 1;
    }
    bool swapped = number % 2 == 0;
    return (Fixture){
        .number = number,
        .deal = schedule->paired ? pair + 1 : number,
        .players = {swapped ? second : first, swapped ? first : second},
    };
}

uint64_t schedule_bag_seed(const Schedule *schedule, const Fixture *fixture) {
    Random random = random_stream(schedule->seed, (uint64_t)fixture->deal);
    return random_next(&random);
}

// Each numbers its tasks from 0.
typedef struct {
    const char *rank;
    const char *size;
} Launcher;

static const Launcher launchers[] = {
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"}, // Open MPI
    {"PMI_RANK", "PMI_SIZE"},                         // MPICH and Intel MPI
    {"SLURM_PROCID", "SLURM_NTASKS"},                 // srun; last, as it may have started mpirun
};

static bool read_variable(const char *name, int least, int most, int *value, GError **error) {
    const char *text = g_getenv(name);
    return text ? parse_int(text, name, least, most, value, error)
                : FAIL(error, ERROR_BAD_INPUT, "--shard auto needs %s to be set", name);
}

static bool read_if_set(const char *name, int least, int *value, GError **error) {
    return !g_getenv(name) || read_variable(name, least, INT_MAX, value, error);
}

static bool read_job_array(Shard *shard, GError **error) {
    int task = 0;
    int first = 1;
    int step = 1;
    int last = -1;
    if (!read_variable("SLURM_ARRAY_TASK_ID", 0, INT_MAX, &task, error) ||
        !read_variable("SLURM_ARRAY_TASK_COUNT", 1, MAX_SHARDS, &shard->count, error) ||
        !read_if_set("SLURM_ARRAY_TASK_MIN", 0, &first, error) ||
        !read_if_set("SLURM_ARRAY_TASK_STEP", 1, &step, error) ||
        !read_if_set("SLURM_ARRAY_TASK_MAX", 0, &last, error))
        return false;
    int64_t even_last = first + (int64_t)(shard->count - 1) * step;
    if (task < first || task > even_last || (task - first) % step != 0 ||
        (last >= 0 && last != even_last))
        return FAIL(error, ERROR_BAD_INPUT,
                    "--shard auto needs a job array that is one range, such as --array=1-%d",
                    shard->count);
    shard->number = (task - first) / step + 1;
    return true;
}

static bool read_rank(const Launcher *launcher, Shard *shard, GError **error) {
    int rank = 0;
    bool known = read_variable(launcher->size, 1, MAX_SHARDS, &shard->count, error) &&
                 read_variable(launcher->rank, 0, shard->count - 1, &rank, error);
    shard->number = rank + 1;
    return known;
}

static bool read_environment(Shard *shard, GError **error) {
    if (g_getenv("SLURM_ARRAY_TASK_ID"))
        return read_job_array(shard, error);
    for (int i = 0; i < COUNT_OF(launchers); i++)
        if (g_getenv(launchers[i].rank))
            return read_rank(&launchers[i], shard, error);
    return FAIL(error, ERROR_BAD_INPUT,
                "--shard auto works only in a Slurm job array, or under mpirun or srun");
}

bool shard_parse(const char *text, Shard *shard, GError **error) {
    if (g_str_equal(text, "auto"))
        return read_environment(shard, error);
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    return (g_strv_length(parts) == 2 &&
            parse_int(parts[1], "N", 1, MAX_SHARDS, &shard->count, NULL) &&
            parse_int(parts[0], "K", 1, shard->count, &shard->number, NULL)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "--shard must be auto, or K/N with K from 1 to N, such as 2/8, not \"%s\"", text);
}

char *shard_fill_in(const char *path, Shard shard) {
    if (!path)
        return NULL;
    g_autofree char *number = g_strdup_printf("%d", shard.number);
    GString *filled = g_string_new(path);
    g_string_replace(filled, "{shard}", number, 0);
    return g_string_free(filled, FALSE);
}
