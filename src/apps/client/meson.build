apps_sources += files(
  'client.c',
  'connection.c',
  'lineup.c',
  'log.c',
  'output.c',
  'process.c',
)
