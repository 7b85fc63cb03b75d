plain_tests += [
  'apps/check/test_check',
  'apps/cli/test_bench',
  'apps/cli/test_manual',
  'apps/cli/test_network',
  'apps/game/test_game',
  'apps/game/test_secrecy',
  'apps/gcg/test_dialects',
  'apps/gcg/test_gcg',
  'apps/grade/test_judge',
  'apps/lexis/test_lexis',
  'apps/match/stats/test_sequential',
  'apps/match/stats/test_statistics',
  'apps/match/test_shard',
  'apps/play/test_play',
  'apps/play/test_resume',
  'apps/play/test_typed_move',
]
threaded_tests += [
  'apps/cli/test_commands',
  'apps/cli/test_engine',
  'apps/match/run/test_match',
  'apps/match/store/test_folders',
  'apps/report/test_report',
  'apps/review/test_analyze',
]

subdir('serve')
