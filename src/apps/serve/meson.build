serve_sources = files(
  'analysis.c',
  'describe.c',
  'games.c',
  'gate.c',
  'meter.c',
  'requests.c',
  'scoresheet.c',
  'server.c',
  'tab.c',
  'think.c',
)
