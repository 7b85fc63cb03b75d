engine_sources += files(
  'client.c',
  'lexis_ask.c',
  'lexis_dealer.c',
  'lexis_line.c',
  'lexis_odds.c',
  'lexis_practice.c',
  'lexis_prompt.c',
  'lexis_show.c',
  'prompt.c',
  'screen.c',
)
