apps_sources += files(
  'board_svg.c',
  'board_text.c',
  'chart.c',
  'html.c',
  'json.c',
  'prompt.c',
  'screen.c',
  'text_table.c',
)
