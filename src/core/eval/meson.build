data_sources += files(
  'model.c',
  'multiset.c',
  'rough.c',
  'wins.c',
)
engine_sources += files(
  'equity.c',
)
