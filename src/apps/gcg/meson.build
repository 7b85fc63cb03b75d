apps_sources += files(
  'choices.c',
  'event.c',
  'of_game.c',
  'read.c',
  'read_tiles.c',
  'record.c',
  'replay.c',
  'resume.c',
  'write.c',
)
