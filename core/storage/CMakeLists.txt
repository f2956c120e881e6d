cubewright_folder_library(cubewright_census cubewright_platform Qt6::Core nlohmann_json::nlohmann_json)

file(GLOB sets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sets/*.cubedeck)
qt_add_resources(cubewright_storage sets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${sets})
