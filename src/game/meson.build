engine_sources += files(
  'bag.c',
  'game.c',
  'gcg_read.c',
  'gcg_replay.c',
  'gcg_write.c',
  'history.c',
  'resume.c',
)
