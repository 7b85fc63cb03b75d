core_sources += files(
  'clock.c',
  'memory.c',
  'pool.c',
  'random.c',
)
