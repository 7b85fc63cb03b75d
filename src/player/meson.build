engine_sources += files(
  'player.c',
  'strategy.c',
)
