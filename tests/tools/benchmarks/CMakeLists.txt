find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(studio_benchmark studio.cpp)
target_link_libraries(studio_benchmark PRIVATE cubewright_window Qt6::Test)

file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
add_executable(all_benchmarks main.cpp ${sources})
target_compile_definitions(all_benchmarks PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(all_benchmarks PRIVATE benchmark::benchmark cubewright_window)
cubewright_use_headers(all_benchmarks widget_headers)
