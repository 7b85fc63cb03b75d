// How much memory a running program has needed.
#pragma once

#include <stdint.h>

// Zero where it is not known.
typedef struct {
    int64_t peak_kb;    // resident
    int64_t private_kb; // the same without mapped files, which processes share
} MemoryUse;

// Counts the process's descendants too, since an engine may run under a script. Needs /proc.
MemoryUse memory_use_of(int pid);
