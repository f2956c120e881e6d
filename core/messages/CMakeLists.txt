cubewright_folder_library(cubewright_census cubewright_cube cubewright_game cubewright_generator cubewright_methods
    cubewright_storage)

# English has a file too, for its plural forms. The target `update_translations` brings the files up to date.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(roots core widgets app/cli app/studio)
list(TRANSFORM roots PREPEND ${PROJECT_SOURCE_DIR}/)
list(TRANSFORM roots APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
qt_add_translations(cubewright_messages
    TS_FILES ${catalogues}
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${roots}
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent)
