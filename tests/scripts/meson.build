plain_tests += 'scripts/test_check_layers'
