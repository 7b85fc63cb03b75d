engine_sources += files(
  'solver.c',
)
