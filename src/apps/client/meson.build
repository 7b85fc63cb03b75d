apps_sources += files(
  'client.c',
  'connection.c',
  'engine_pipe.c',
  'lineup.c',
  'log.c',
  'memory_use.c',
  'output.c',
  'process.c',
)
