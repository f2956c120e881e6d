cubewright_folder_library(cubewright_controls)

# Apart, so that editing a page does not compile the pictures again.
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${docs}/*.md ${docs}/*.json)
file(GLOB pictures CONFIGURE_DEPENDS ${docs}/images/*.png ${docs}/images/*.svg)
qt_add_resources(cubewright_help manual_pages PREFIX /manual BASE ${docs} FILES ${pages})
qt_add_resources(cubewright_help manual_pictures PREFIX /manual BASE ${docs} FILES ${pictures})
