apps_sources += files(
  'check.c',
  'positions.c',
  'tested_engine.c',
)
