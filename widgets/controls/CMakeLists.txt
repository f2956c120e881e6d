cubewright_folder_library(cubewright_document cubewright_messages Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(cubewright_controls icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
