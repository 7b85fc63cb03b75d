# The game and its searches, on libc and pthreads alone.
core_root = include_directories('.')
core_sources = []

subdir('base')
subdir('rules')
subdir('lexicon')
subdir('movegen')
subdir('eval')
subdir('search')
subdir('player')
subdir('lexis')
subdir('train')

core = declare_dependency(
  include_directories: core_root,
  link_with: static_library('core', core_sources,
    c_args: kernel_flags,
    dependencies: [threads, math],
    link_with: kernels,
  ),
  dependencies: [threads, math],
)
