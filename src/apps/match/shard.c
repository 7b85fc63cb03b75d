#include "match/shard.h"

#include "base/memory.h"
#include "util/text.h"

#define TASK_VARIABLE "SLURM_ARRAY_TASK_ID"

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

static bool find_task(const JobArray *array, Shard *shard, GError **error) {
    int task = 0;
    if (!read_variable(TASK_VARIABLE, 0, INT_MAX, &task, error))
        return false;
    int place = task - array->first;
    if (place < 0 || place % array->step != 0 || place / array->step >= array->count)
        return FAIL(error, ERROR_BAD_INPUT,
                    "task %d is not among the match's %d, which start from task %d", task,
                    array->count, array->first);
    *shard = (Shard){place / array->step + 1, array->count};
    return true;
}

// Slurm describes only the tasks of this submission, and not the match that they belong to.
static bool read_job_array(JobArray *array, GError **error) {
    JobArray submitted = {.first = 1, .step = 1};
    int last = -1;
    if (!read_variable("SLURM_ARRAY_TASK_COUNT", 1, MAX_SHARDS, &submitted.count, error) ||
        !read_if_set("SLURM_ARRAY_TASK_MIN", 0, &submitted.first, error) ||
        !read_if_set("SLURM_ARRAY_TASK_STEP", 1, &submitted.step, error) ||
        !read_if_set("SLURM_ARRAY_TASK_MAX", 0, &last, error))
        return false;
    if (submitted.count < array->count)
        return true;
    *array = submitted;
    if (submitted.count == 1 && submitted.first > 1)
        return FAIL(error, ERROR_BAD_INPUT,
                    "task %d is alone in its job array, and no saved shard says how many the match "
                    "has: give --shard auto/N",
                    submitted.first);
    return last < 0 || last == submitted.first + (int64_t)(submitted.count - 1) * submitted.step ||
           FAIL(error, ERROR_BAD_INPUT,
                "--shard auto needs a job array that is one range, such as --array=1-%d; for some "
                "of N shards, give --shard auto/N",
                submitted.count);
}

static bool read_rank(const Launcher *launcher, Shard *shard, GError **error) {
    int rank = 0;
    bool known = read_variable(launcher->size, 1, MAX_SHARDS, &shard->count, error) &&
                 read_variable(launcher->rank, 0, shard->count - 1, &rank, error);
    shard->number = rank + 1;
    return known;
}

static bool read_environment(Shard *shard, JobArray *array, GError **error) {
    if (g_getenv(TASK_VARIABLE))
        return read_job_array(array, error) && find_task(array, shard, error);
    for (int i = 0; i < COUNT_OF(launchers); i++)
        if (g_getenv(launchers[i].rank))
            return read_rank(&launchers[i], shard, error);
    return FAIL(error, ERROR_BAD_INPUT,
                "--shard auto works only in a Slurm job array, or under mpirun or srun");
}

int shard_array_task(const char *text) {
    int task = -1;
    if (g_str_equal(text, "auto"))
        parse_int(given_or(g_getenv(TASK_VARIABLE), ""), TASK_VARIABLE, 0, INT_MAX, &task, NULL);
    return task;
}

bool shard_parse(const char *text, Shard *shard, JobArray *array, GError **error) {
    if (g_str_equal(text, "auto"))
        return read_environment(shard, array, error);
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    bool has_count =
        g_strv_length(parts) == 2 && parse_int(parts[1], "N", 1, MAX_SHARDS, &shard->count, NULL);
    if (has_count && g_str_equal(parts[0], "auto")) {
        *array = (JobArray){1, 1, shard->count};
        return find_task(array, shard, error);
    }
    return (has_count && parse_int(parts[0], "K", 1, shard->count, &shard->number, NULL)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "--shard must be auto, auto/N, or K/N with K from 1 to N, such as 2/8, not \"%s\"",
                text);
}

char *shard_fill_in(const char *path, int number) {
    if (!path)
        return NULL;
    g_autofree char *digits = g_strdup_printf("%d", number);
    GString *filled = g_string_new(path);
    g_string_replace(filled, "{shard}", digits, 0);
    return g_string_free(filled, FALSE);
}
