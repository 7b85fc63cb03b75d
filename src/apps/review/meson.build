apps_sources += files(
  'annotate.c',
  'game_files.c',
  'graders.c',
  'review.c',
  'review_json.c',
  'review_page.c',
  'review_setup.c',
  'review_text.c',
  'totals.c',
  'wording.c',
)
