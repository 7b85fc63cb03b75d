core_sources += files(
  'alphabet.c',
  'board.c',
  'layout.c',
  'move.c',
  'play.c',
  'position.c',
  'rack.c',
  'view.c',
)
