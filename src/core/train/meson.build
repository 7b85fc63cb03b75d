core_sources += files(
  'fit.c',
  'fit_wins.c',
  'samples.c',
  'self_play.c',
  'trainer.c',
)
