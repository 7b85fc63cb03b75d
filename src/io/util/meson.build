io_sources += files(
  'csv.c',
  'error.c',
  'file.c',
  'text.c',
)
