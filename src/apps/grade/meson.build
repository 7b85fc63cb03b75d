apps_sources += files(
  'forecast.c',
  'grade.c',
  'grade_json.c',
  'judge.c',
  'judge_pool.c',
  'reason.c',
  'static_grade.c',
  'turn.c',
)
