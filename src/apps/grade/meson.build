apps_sources += files(
  'judge.c',
  'judge_pool.c',
)
