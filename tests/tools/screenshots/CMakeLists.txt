# Built with the tests so that it keeps up with the window, but run only by `remake`.
add_executable(take_screenshots screenshots.cpp ../studio/hands.cpp ../studio/studio_driver.cpp)
set_target_properties(take_screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_include_directories(take_screenshots PRIVATE ../studio)
cubewright_use_headers(take_screenshots window_test_headers)
target_link_libraries(take_screenshots PRIVATE cubewright_window Qt6::Test)
