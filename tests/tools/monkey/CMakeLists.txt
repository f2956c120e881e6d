# No test runs it: threads make every run another, so it could fail where a second try would not.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(monkey ${sources})
set_target_properties(monkey PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
cubewright_use_headers(monkey window_test_headers)
target_link_libraries(monkey PRIVATE cubewright_test_support cubewright_window)
