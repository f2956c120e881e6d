file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(cubewright-cli ${sources} ../bundled_fonts.cpp)
target_link_libraries(cubewright-cli PRIVATE cubewright_exports cubewright_messages cubewright_platform cubewright_solvers
    CLI11::CLI11)
cubewright_use_headers(cubewright-cli core_headers)
