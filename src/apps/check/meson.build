apps_sources += files(
  'check.c',
  'examinee.c',
  'scenes.c',
  'steps.c',
)
