set(CMAKE_AUTOMOC ON)
# The window is a library, so that tests can drive it.
add_subdirectory(window)

add_executable(cubewright main.cpp ../bundled_fonts.cpp)
target_link_libraries(cubewright PRIVATE cubewright_window)
