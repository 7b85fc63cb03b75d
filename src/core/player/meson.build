engine_sources += files(
  'budget.c',
  'endgame_policies.c',
  'player.c',
  'search_policies.c',
  'static_policies.c',
  'strategy.c',
)
