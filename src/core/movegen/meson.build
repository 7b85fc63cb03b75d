core_sources += files(
  'footprint.c',
  'generator.c',
  'grid.c',
  'hand.c',
)
kernel_sources += files('kernel/kernel.c')
