io_sources += files(
  'cache.c',
  'catalog.c',
  'compiled.c',
  'data_path.c',
  'lexicon_store.c',
  'seal.c',
)
