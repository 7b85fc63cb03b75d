io_sources += files(
  'cgp.c',
  'last_move.c',
  'moves.c',
  'tiles.c',
)
