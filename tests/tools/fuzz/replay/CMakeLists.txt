cubewright_test_program(fuzz_tests LIBRARIES cubewright_fuzz_targets)
target_compile_definitions(fuzz_tests PRIVATE FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/tools/fuzz/seeds")
