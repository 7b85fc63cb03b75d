io_sources += files(
  'csv.c',
  'error.c',
  'gzip.c',
  'text.c',
)
