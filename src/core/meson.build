# The game and its searches, on libc and pthreads alone.
core_root = include_directories('.')
core_sources = []
kernel_sources = [] # compiled once for each kind of CPU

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
kernels = [static_library('portable-kernel', kernel_sources, c_args: any_kernel)]
kernel_flags = []
if host_machine.cpu_family() == 'x86_64'
  kernels += static_library('avx2-kernel', kernel_sources,
    c_args: [any_kernel, '-DAVX2_KERNEL', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
  )
  kernel_flags += '-DHAVE_AVX2_KERNEL'
endif

core = declare_dependency(
  include_directories: core_root,
  link_with: static_library('core', core_sources,
    c_args: kernel_flags,
    dependencies: [threads, math],
    link_with: kernels,
  ),
  dependencies: [threads, math],
)
