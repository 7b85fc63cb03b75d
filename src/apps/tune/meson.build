apps_sources += files(
  'history.c',
  'parameter.c',
  'plot.c',
  'spsa.c',
  'tune.c',
)
