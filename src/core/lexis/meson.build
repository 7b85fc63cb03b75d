core_sources += files(
  'reach.c',
  'solver.c',
)
