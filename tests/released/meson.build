plain_tests += 'released/test_released'
