io_sources += files(
  'cache.c',
  'catalog.c',
  'compiled.c',
  'data_path.c',
  'default_lexicon.c',
  'defaults.c',
  'lexicon_store.c',
  'seal.c',
)
