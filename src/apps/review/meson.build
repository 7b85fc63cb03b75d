apps_sources += files(
  'annotate.c',
  'game_files.c',
  'json.c',
  'page.c',
  'setup.c',
  'site.c',
  'review.c',
  'text.c',
  'totals.c',
  'wording.c',
)
