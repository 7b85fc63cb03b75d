apps_sources += files(
  'ask.c',
  'dealer.c',
  'line.c',
  'odds.c',
  'practice.c',
  'rounds.c',
  'show.c',
)
