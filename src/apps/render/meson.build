apps_sources += files(
  'board_svg.c',
  'chart.c',
  'html.c',
  'json.c',
  'prompt.c',
  'screen.c',
)
