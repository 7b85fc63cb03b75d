#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

// These are the flags that core/meson.build gives to each instance.
static Cpu fastest_supported(void) {
#if defined(__x86_64__)
#define HAS __builtin_cpu_supports
    if (!(HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt")))
        return CPU_PORTABLE;
    if (!(HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl") &&
          HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni") && HAS("avx512bitalg") &&
          HAS("avx512vpopcntdq")))
        return CPU_AVX2;
    return CPU_AVX512;
#elif defined(__aarch64__)
    return CPU_NEON; // every one has it
#else
    return CPU_PORTABLE;
#endif
}

Cpu cpu_in_use(void) {
    const char *wanted = getenv("JACKDAW_CPU");
    Cpu fastest = fastest_supported();
    for (Cpu cpu = CPU_PORTABLE; wanted && cpu < fastest; cpu++)
        if (strcmp(wanted, cpu_name(cpu)) == 0)
            return cpu;
    return fastest;
}

const char *cpu_name(Cpu cpu) {
#ifdef __aarch64__
    return (const char *const[]){"portable", "neon"}[cpu];
#else
    return (const char *const[]){"portable", "avx2", "avx512"}[cpu];
#endif
}
