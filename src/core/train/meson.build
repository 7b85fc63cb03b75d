core_sources += files(
  'fit.c',
  'samples.c',
  'self_play.c',
  'trainer.c',
)
