// How many cores this process may use, which can be far fewer than the machine has.
#pragma once

// The least of its affinity (taskset, a cpuset), a Slurm allocation, and its control groups'
// quotas.
int usable_cores(void);

// The whole cores, and at least 1, that the quotas of these groups and their parents allow; INT_MAX
// if there is none. `membership` is the text of /proc/self/cgroup, and `root` where they are
// mounted.
int cores_by_quota(const char *membership, const char *root);
