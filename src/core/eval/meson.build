core_sources += files(
  'equity.c',
  'evaluator.c',
  'model.c',
  'multiset.c',
  'network/network.c',
  'rough.c',
  'timing.c',
  'wins.c',
)
kernel_sources += files('network/forward.c')
