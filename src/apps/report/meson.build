engine_sources += files(
  'chart.c',
  'digest.c',
  'html.c',
  'judge.c',
  'page.c',
  'picks.c',
  'plots.c',
  'quality.c',
  'quality_summary.c',
  'save.c',
)
