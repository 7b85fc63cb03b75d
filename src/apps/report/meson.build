apps_sources += files(
  'page.c',
  'picks.c',
  'plots.c',
  'quality.c',
  'quality_summary.c',
  'stats.c',
)
