apps_sources += files(
  'bag.c',
  'game.c',
  'history.c',
)
