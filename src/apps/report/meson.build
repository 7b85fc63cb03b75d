apps_sources += files(
  'page.c',
  'picks.c',
  'plots.c',
  'quality.c',
  'stats.c',
)
