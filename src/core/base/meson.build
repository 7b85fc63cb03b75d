core_sources += files(
  'clock.c',
  'cpu.c',
  'memory.c',
  'pool.c',
  'random.c',
)
