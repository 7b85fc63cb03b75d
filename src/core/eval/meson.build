core_sources += files(
  'equity.c',
  'model.c',
  'multiset.c',
  'rough.c',
  'wins.c',
)
