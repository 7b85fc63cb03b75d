// All that Jackdaw asks of the system in a way that differs between systems. The rest is POSIX and
// GLib, so a port starts here. Each function says what it gives where Linux's way is missing.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

// The running executable. NULL if the system does not say.
char *executable_path(void);

// How many cores this process may use, which can be far fewer than the machine has: the least of
// its affinity (taskset, a cpuset), a Slurm allocation, and its control groups' quotas. With none
// of those, the machine's.
int usable_cores(void);

// The whole cores, and at least 1, that the quotas of these groups and their parents allow; INT_MAX
// if there is none. `membership` is the text of /proc/self/cgroup, and `root` where they are
// mounted.
int cores_by_quota(const char *membership, const char *root);

// For a child to call before it runs its program. It is then spared the terminal's Ctrl-C, and can
// be killed together with its own children. On Linux it also dies with us, however we die.
void lead_process_group(void);

void kill_process_group(int leader);

// Has free() give large blocks back to the system. glibc otherwise learns to keep them, and an
// engine's peak then grows with the length of a match. Elsewhere it does nothing.
void return_large_blocks(void);

// Zero where it is not known.
typedef struct {
    int64_t peak_kb;    // resident
    int64_t private_kb; // the same without mapped files, which processes share
} MemoryUse;

// Counts its descendants too, since an engine may run under a script.
MemoryUse memory_of_process(int pid);

// In nanoseconds since 1970. A program may set the first, but never the second.
int64_t file_modified_at(const struct stat *status);
int64_t file_changed_at(const struct stat *status);

// A condition whose deadlines are by clock_now(). Waiting returns false once that has passed.
void condition_init(pthread_cond_t *condition);
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline);
