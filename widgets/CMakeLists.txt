# A library for each folder. The pages, from `cards` on, never include each other.
set(CMAKE_AUTOMOC ON)
foreach(folder document controls problems viewport pieces cards solutions tiers statistics)
    add_subdirectory(${folder})
endforeach()
