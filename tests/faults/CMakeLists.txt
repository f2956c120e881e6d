cubewright_test_program(fault_tests LIBRARIES cubewright_exports cubewright_history cubewright_playtests failing_disk)
add_dependencies(fault_tests cubewright-cli saver)
target_compile_definitions(fault_tests PRIVATE SAVER="$<TARGET_FILE:saver>")
