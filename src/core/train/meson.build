core_sources += files(
  'fit.c',
  'network/examples.c',
  'network/lines.c',
  'network/trainer.c',
  'samples.c',
  'self_play.c',
  'trainer.c',
)
kernel_sources += files('network/learner.c')
