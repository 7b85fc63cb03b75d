io_sources += files(
  'csv.c',
  'encoding.c',
  'error.c',
  'file.c',
  'platform.c',
  'text.c',
)
