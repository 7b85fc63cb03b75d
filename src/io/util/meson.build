io_sources += files(
  'csv.c',
  'encoding.c',
  'error.c',
  'file.c',
  'text.c',
)
