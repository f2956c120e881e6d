# The window is a library, so that tests can drive it.
add_library(studio_window STATIC)
cubewright_add_folder(studio_window window)
set_target_properties(studio_window PROPERTIES AUTOMOC ON)
target_include_directories(studio_window PUBLIC .)
target_link_libraries(studio_window PUBLIC widgets_game widgets_publish widgets_twisty)
cubewright_use_headers(studio_window widgets_headers)

add_executable(cubewright main.cpp ../bundled_fonts.cpp)
target_link_libraries(cubewright PRIVATE studio_window)
cubewright_use_headers(cubewright widgets_headers)
