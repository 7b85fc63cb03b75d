core_sources += files(
  'compile.c',
  'lexicon.c',
  'lookup.c',
  'tables.c',
)
