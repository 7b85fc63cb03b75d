core_sources += files(
  'generator.c',
  'grid.c',
  'hand.c',
)
kernel_sources += files('kernel/kernel.c')
