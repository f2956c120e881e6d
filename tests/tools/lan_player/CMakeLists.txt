add_executable(lan_player main.cpp)
set_target_properties(lan_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(lan_player PRIVATE -O0)
target_link_libraries(lan_player PRIVATE cubewright_lan)
