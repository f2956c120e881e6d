# Shared, so that its functions come before the C library's for Qt and SQLite too.
add_library(failing_disk SHARED failing_disk.cpp)
target_include_directories(failing_disk PUBLIC .)
target_compile_options(failing_disk PRIVATE -U_FORTIFY_SOURCE)
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})
