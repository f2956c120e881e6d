# English has a file too, for its plural forms. The target `update_translations` brings the files up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h
    ${PROJECT_SOURCE_DIR}/widgets/*.cpp ${PROJECT_SOURCE_DIR}/widgets/*.h
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h)

add_library(cubewright_translations STATIC)
target_link_libraries(cubewright_translations PRIVATE Qt6::Core)
target_link_libraries(cubewright_messages PUBLIC cubewright_translations)
qt_add_translations(cubewright_translations
    TS_FILES ${catalogues}
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/widgets ${PROJECT_SOURCE_DIR}/app
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent)
