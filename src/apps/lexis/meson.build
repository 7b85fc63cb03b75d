apps_sources += files(
  'ask.c',
  'line.c',
  'odds.c',
  'own_engine.c',
  'practice.c',
  'rounds.c',
  'sampler.c',
  'show.c',
)
