engine_sources += files(
  'fit_racks.c',
  'fit_wins.c',
  'samples.c',
  'trainer.c',
)
