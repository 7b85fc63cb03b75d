engine_sources += files(
  'team.c',
  'world.c',
)
