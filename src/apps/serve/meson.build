serve_sources = files(
  'describe.c',
  'gate.c',
  'page.c',
  'question.c',
  'record.c',
  'requests.c',
  'server.c',
  'sheet.c',
  'study.c',
  'tab.c',
  'tables.c',
  'upload.c',
)
