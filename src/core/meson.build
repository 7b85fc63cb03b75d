# The game and its searches, on libc and pthreads alone.
core_root = include_directories('.')
core_sources = []
kernel_sources = [] # compiled once for each instruction set: see base/cpu.h

subdir('base')
subdir('rules')
subdir('lexicon')
subdir('movegen')
subdir('eval')
subdir('search')
subdir('player')
subdir('lexis')
subdir('train')

# Without errno, a loop of square roots becomes vector instructions.
any_kernel = cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math')
kernel_flags = {'portable': []}
if host_machine.cpu_family() == 'x86_64' # base/cpu.c tests for the same instructions
  avx2 = ['-DAVX2_KERNEL', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  avx2 += '-mlzcnt' # which every CPU with BMI2 has
  avx512 = [avx2, '-DAVX512_KERNEL']
  foreach part : ['f', 'bw', 'dq', 'vl', 'vbmi', 'vbmi2', 'vnni', 'bitalg', 'vpopcntdq']
    avx512 += '-mavx512' + part
  endforeach
  kernel_flags += {'avx2': avx2, 'avx512': avx512}
elif host_machine.cpu_family() == 'aarch64'
  kernel_flags += {'neon': ['-DNEON_KERNEL']}
endif
kernels = []
foreach cpu, flags : kernel_flags
  kernels += static_library(cpu + '-kernel', kernel_sources, c_args: [any_kernel, flags])
endforeach

core = declare_dependency(
  include_directories: core_root,
  link_with: static_library('core', core_sources,
    dependencies: [threads, math],
    link_with: kernels,
  ),
  dependencies: [threads, math],
)
