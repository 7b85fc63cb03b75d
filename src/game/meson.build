engine_sources += files(
  'bag.c',
  'game.c',
  'gcg_write.c',
  'history.c',
)
