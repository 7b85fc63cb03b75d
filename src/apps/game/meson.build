engine_sources += files(
  'bag.c',
  'game.c',
  'gcg_choices.c',
  'gcg_of_game.c',
  'gcg_read.c',
  'gcg_read_event.c',
  'gcg_read_tiles.c',
  'gcg_record.c',
  'gcg_replay.c',
  'gcg_write.c',
  'history.c',
  'resume.c',
)
