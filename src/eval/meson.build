data_sources += files(
  'model.c',
  'multiset.c',
  'wins.c',
)
engine_sources += files(
  'equity.c',
)
