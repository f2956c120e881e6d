add_executable(studio_benchmark main.cpp)
set_target_properties(studio_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(studio_benchmark PRIVATE cubewright_window Qt6::Test)
