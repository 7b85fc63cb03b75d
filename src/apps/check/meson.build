apps_sources += files(
  'check.c',
  'positions.c',
  'steps.c',
  'tested_engine.c',
)
