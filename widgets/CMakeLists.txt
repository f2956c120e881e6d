# A library for each folder. The pages, from `cards` on, never include each other.
set(CMAKE_AUTOMOC ON)
# With the compiler's macros, the moc of Qt 6.4 reads on into <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
foreach(folder document controls viewport cards solutions)
    add_subdirectory(${folder})
endforeach()
