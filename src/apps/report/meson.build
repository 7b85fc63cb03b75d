apps_sources += files(
  'move_sample.c',
  'page.c',
  'plots.c',
  'quality.c',
  'stats.c',
)
