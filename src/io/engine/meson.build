io_sources += files(
  'engine.c',
  'job.c',
  'options.c',
  'player_spec.c',
  'session.c',
  'settings.c',
)
