io_sources += files(
  'engine.c',
  'job.c',
  'options.c',
  'output.c',
  'player_spec.c',
  'replays.c',
  'session.c',
  'settings.c',
)
