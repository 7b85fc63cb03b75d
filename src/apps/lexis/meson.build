apps_sources += files(
  'ask.c',
  'line.c',
  'odds.c',
  'practice.c',
  'rounds.c',
  'sampler.c',
  'show.c',
)
