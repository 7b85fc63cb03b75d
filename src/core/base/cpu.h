// Which instruction set the hot loops use. The build compiles each of `kernel_sources` once for
// each, all of them give the same results, and one is chosen at run time.
#pragma once

// Each runs wherever a later one does. CPU_AVX512 is that of Ice Lake, Zen 4 and their successors.
#ifdef __aarch64__
typedef enum { CPU_PORTABLE, CPU_NEON } Cpu;
#else
typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512 } Cpu;
#endif

// The fastest that this CPU runs, or the one named by JACKDAW_CPU if that is slower.
Cpu cpu_in_use(void);

const char *cpu_name(Cpu cpu);

// A kernel source defines INSTANCE(name), and may test NEON_KERNEL, AVX2_KERNEL and AVX512_KERNEL.
// The last implies the one before.
#if defined(AVX512_KERNEL)
#define INSTANCE(name) name##_avx512
#define INSTANCE_CPU CPU_AVX512
#elif defined(AVX2_KERNEL)
#define INSTANCE(name) name##_avx2
#define INSTANCE_CPU CPU_AVX2
#elif defined(NEON_KERNEL)
#define INSTANCE(name) name##_neon
#define INSTANCE_CPU CPU_NEON
#else
#define INSTANCE(name) name##_portable
#define INSTANCE_CPU CPU_PORTABLE
#endif

// Those that are built, in the order of Cpu: to declare them, and to fill a table.
#if defined(__x86_64__)
#define INSTANCES(name) name##_portable, name##_avx2, name##_avx512
#elif defined(__aarch64__)
#define INSTANCES(name) name##_portable, name##_neon
#else
#define INSTANCES(name) name##_portable
#endif
