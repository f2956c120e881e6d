set(CMAKE_AUTOMOC ON)
# With the compiler's macros, the moc of Qt 6.4 reads on into <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# The window is a library, so that tests can drive it.
add_subdirectory(window)

add_executable(cubewright main.cpp)
target_link_libraries(cubewright PRIVATE cubewright_window)
