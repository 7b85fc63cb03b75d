apps_sources += files(
  'grade.c',
  'judge.c',
)
