apps_sources += files(
  'bag.c',
  'game.c',
  'openings.c',
  'spelling.c',
)
