# What `cmake --install` puts under its prefix. Both packages are made from that. The model, the built-in sets and the
# compiled translations are inside the programs, and cmake/learned_solver.cmake installs ONNX Runtime.
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(documents share/doc/cubewright)

install(TARGETS cubewright cubewright-cli DESTINATION bin)

configure_file(${desktop}/metainfo.xml.in example.cubewright.Cubewright.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/example.cubewright.Cubewright.metainfo.xml DESTINATION share/metainfo)
install(FILES ${desktop}/cubewright.desktop DESTINATION share/applications)
install(FILES ${desktop}/cubewright-mime.xml DESTINATION share/mime/packages RENAME cubewright.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/cubewright.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${desktop}/application-x-cubewright-deck.svg DESTINATION share/icons/hicolor/scalable/mimetypes)

# A translator starts from these.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/translations DESTINATION share/cubewright FILES_MATCHING PATTERN *.ts)
file(GLOB_RECURSE schemas CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/docs/*.schema.json ${PROJECT_SOURCE_DIR}/resources/*.schema.json)
install(FILES ${schemas} DESTINATION share/cubewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES copyright ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${documents})
# These libraries are headers, and so part of the programs.
foreach(package nlohmann-json3-dev libcli11-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences RENAME ${package} OPTIONAL)
endforeach()

install(CODE "set(cli [[$<TARGET_FILE:cubewright-cli>]])
    set(studio [[$<TARGET_FILE:cubewright>]])
    set(date ${CUBEWRIGHT_RELEASE_DATE})
    set(scratch [[${CMAKE_CURRENT_BINARY_DIR}/shell-files]])")
install(SCRIPT finish_install.cmake)
