core_sources += files(
  'generator.c',
  'grid.c',
  'hand.c',
)

kernels = [static_library('portable-kernel', 'kernel/kernel.c', include_directories: core_root)]
kernel_flags = []
if host_machine.cpu_family() == 'x86_64'
  kernels += static_library('avx2-kernel', 'kernel/kernel.c',
    c_args: ['-DAVX2_KERNEL', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    include_directories: core_root,
  )
  kernel_flags += '-DHAVE_AVX2_KERNEL'
endif
