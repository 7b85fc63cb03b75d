#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity()

#include "util/platform.h"

#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/clock.h"
#include "util/text.h"

enum { DEEPEST_DESCENDANT = 8 };

// Empty if the file cannot be read.
static char *read_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

char *executable_path(void) {
    return g_file_read_link("/proc/self/exe", NULL);
}

static int cores_by_affinity(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)g_get_num_processors();
}

// Not every cluster binds a task to the cores that it was given.
static int cores_by_slurm(void) {
    const char *variables[] = {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"};
    int cores = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && cores == INT_MAX; i++)
        parse_int(given_or(g_getenv(variables[i]), ""), variables[i], 1, INT_MAX, &cores, NULL);
    return cores;
}

// Version 2 has the quota and its period in one file, and version 1 in two. None is "max" or -1.
static int quota_of_group(const char *folder) {
    g_autofree char *both = read_file(folder, "cpu.max");
    g_autofree char *first = read_file(folder, "cpu.cfs_quota_us");
    g_autofree char *second = read_file(folder, "cpu.cfs_period_us");
    g_autofree char *text = g_strjoin(" ", both, first, second, NULL);
    char *rest = NULL;
    int64_t quota = g_ascii_strtoll(text, &rest, 10);
    int64_t period = g_ascii_strtoll(rest, NULL, 10);
    return quota > 0 && period > 0 ? (int)CLAMP(quota / period, 1, INT_MAX) : INT_MAX;
}

static int least_quota_above(const char *root, const char *controllers, char *group) {
    int cores = INT_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        g_autofree char *folder = g_build_filename(root, controllers, group, NULL);
        int quota = quota_of_group(folder);
        cores = MIN(cores, quota);
    }
    return cores;
}

int cores_by_quota(const char *membership, const char *root) {
    g_autofree char *text = g_strdup(membership);
    int cores = INT_MAX;
    for (char *rest = text, *line; (line = text_next_line(&rest));) {
        g_auto(GStrv) fields = g_strsplit(line, ":", 3);
        int quota =
            g_strv_length(fields) == 3 ? least_quota_above(root, fields[1], fields[2]) : INT_MAX;
        cores = MIN(cores, quota);
    }
    return cores;
}

int usable_cores(void) {
    g_autofree char *membership = read_file("/proc/self", "cgroup");
    const int limits[] = {cores_by_affinity(), cores_by_slurm(),
                          cores_by_quota(membership, "/sys/fs/cgroup")};
    return MIN(limits[0], MIN(limits[1], limits[2]));
}

void lead_process_group(void) {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

void kill_process_group(int leader) {
    kill(-leader, SIGKILL);
}

void return_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 << 10); // its default, which then no longer rises
#endif
}

static int64_t read_field(const char *status, const char *name) {
    const char *field = strstr(status, name);
    return field ? g_ascii_strtoll(field + strlen(name), NULL, 10) : 0;
}

static void add_memory(MemoryUse *use, int pid, int depth) {
    g_autofree char *folder = g_strdup_printf("/proc/%d/task/%d", pid, pid);
    g_autofree char *status = read_file(folder, "status");
    int64_t peak = read_field(status, "\nVmHWM:");
    use->peak_kb += peak;
    // The kernel keeps no peak of private memory. Mapped pages stay once read, so this is close.
    use->private_kb += peak - read_field(status, "\nRssFile:") - read_field(status, "\nRssShmem:");

    g_autofree char *list = read_file(folder, "children");
    g_auto(GStrv) children = text_split_words(list);
    for (char **child = children; *child && depth < DEEPEST_DESCENDANT; child++)
        add_memory(use, (int)g_ascii_strtoll(*child, NULL, 10), depth + 1);
}

MemoryUse memory_of_process(int pid) {
    MemoryUse use = {0};
    add_memory(&use, pid, 0);
    return use;
}

// The arithmetic wraps, since a file may claim any year.
static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

int64_t file_modified_at(const struct stat *status) {
    return nanoseconds(status->st_mtim);
}

int64_t file_changed_at(const struct stat *status) {
    return nanoseconds(status->st_ctim);
}

void condition_init(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline) {
    struct timespec time = {deadline / NS_PER_SECOND, deadline % NS_PER_SECOND};
    return pthread_cond_timedwait(condition, lock, &time) == 0;
}
