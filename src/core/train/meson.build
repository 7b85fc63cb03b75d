core_sources += files(
  'fit_racks.c',
  'fit_wins.c',
  'samples.c',
  'self_play.c',
  'trainer.c',
)
