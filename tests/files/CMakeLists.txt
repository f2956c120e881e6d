cubewright_test_program(file_tests LIBRARIES cubewright_print)
target_include_directories(file_tests PRIVATE .)
target_compile_definitions(file_tests PRIVATE CLI_PROGRAM="$<TARGET_FILE:cubewright-cli>")
add_dependencies(file_tests cubewright-cli)
