apps_sources += files(
  'annotate.c',
  'game_files.c',
  'graders.c',
  'json.c',
  'page.c',
  'review.c',
  'review_setup.c',
  'text.c',
  'totals.c',
  'wording.c',
)
