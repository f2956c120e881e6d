cubewright_test_program(core_tests LIBRARIES cubewright_census cubewright_editing cubewright_generator)
target_include_directories(core_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# The brute force is the one part of the tests that does heavy work itself.
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
