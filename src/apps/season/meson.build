apps_sources += files(
  'json.c',
  'names.c',
  'page.c',
  'season.c',
  'tables.c',
  'text.c',
)
