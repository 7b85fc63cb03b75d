data_sources += files(
  'cache.c',
  'catalog.c',
  'compiled.c',
  'data_path.c',
  'equipment.c',
  'error.c',
  'known_names.c',
  'shelf.c',
  'text.c',
  'tiles.c',
  'training.c',
  'word_list.c',
)
engine_sources += files(
  'cgp.c',
  'last_move.c',
  'notation.c',
)
