engine_sources += files(
  'choices.c',
  'duel.c',
  'endgame.c',
  'prospects.c',
  'solver.c',
  'table.c',
  'team.c',
  'threats.c',
  'world.c',
)
