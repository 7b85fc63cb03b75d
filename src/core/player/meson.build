core_sources += files(
  'endgame_policies.c',
  'handover.c',
  'player.c',
  'preendgame_policies.c',
  'search_policies.c',
  'skill.c',
  'static_policies.c',
  'strategy.c',
  'timeman.c',
  'vocabulary.c',
)
