cubewright_test_program(file_tests LIBRARIES cubewright_exports)
target_include_directories(file_tests PRIVATE .)
add_dependencies(file_tests cubewright-cli)
