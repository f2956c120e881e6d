file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(cubewright-cli ${sources})
target_link_libraries(cubewright-cli PRIVATE cubewright_messages cubewright_print CLI11::CLI11)
