add_executable(saver main.cpp)
set_target_properties(saver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(saver PRIVATE -O0)
target_link_libraries(saver PRIVATE cubewright_document failing_disk)
