core_sources += files(
  'equity.c',
  'evaluator.c',
  'model.c',
  'multiset.c',
  'rough.c',
  'wins.c',
)
