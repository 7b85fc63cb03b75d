apps_sources += files(
  'autosave.c',
  'commands.c',
  'display.c',
  'hint.c',
  'play.c',
  'saved_game.c',
  'state.c',
  'typed_move.c',
)
