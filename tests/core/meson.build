plain_tests += [
  'core/lexis/test_solver',
  'core/movegen/test_generator',
  'core/player/test_player',
  'core/player/test_skill',
  'core/rules/test_position',
  'core/rules/test_rack',
  'core/search/endgame/test_reuse',
  'core/search/endgame/test_solitaire',
  'core/search/test_scoreless',
]
threaded_tests += [
  'core/base/test_pool',
  'core/eval/test_network',
  'core/search/endgame/test_endgame',
  'core/search/endgame/test_estimate',
  'core/search/endgame/test_strategies',
  'core/search/inference/test_inference',
  'core/search/preendgame/test_preendgame',
  'core/search/sim/test_sim',
  'core/search/sim/test_stages',
  'core/train/test_network_training',
  'core/train/test_training',
]
