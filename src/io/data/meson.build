io_sources += files(
  'cache.c',
  'catalog.c',
  'compiled.c',
  'data_file.c',
  'data_path.c',
  'known_names.c',
  'lexicon_store.c',
  'save.c',
  'shelf.c',
)
