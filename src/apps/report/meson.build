apps_sources += files(
  'digest.c',
  'page.c',
  'picks.c',
  'plots.c',
  'quality.c',
  'quality_summary.c',
)
