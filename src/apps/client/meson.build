apps_sources += files(
  'client.c',
  'engine_pipe.c',
  'log.c',
  'memory_use.c',
  'output.c',
  'process.c',
  'remote.c',
)
