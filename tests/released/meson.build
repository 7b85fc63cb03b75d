plain_tests += 'released/test_released'
plain_tests += 'released/test_network_files'
