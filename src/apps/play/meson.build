apps_sources += files(
  'hint.c',
  'keeper.c',
  'panel.c',
  'picture.c',
  'play.c',
  'play_commands.c',
  'play_news.c',
  'saved_game.c',
  'typed_move.c',
)
