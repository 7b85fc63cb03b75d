apps_sources += files(
  'bag.c',
  'game.c',
  'spelling.c',
)
