cubewright_test_program(file_tests LIBRARIES cubewright_exports)
target_include_directories(file_tests PRIVATE .)
add_dependencies(file_tests cubewright-cli)
set_source_files_properties(translation/translation_test.cpp PROPERTIES
    COMPILE_DEFINITIONS LRELEASE="$<TARGET_FILE:Qt6::lrelease>")
