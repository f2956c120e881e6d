# The screen is large enough for the window, and deep enough for OpenGL.
set(display xvfb-run -a -s "-screen 0 1400x900x24")
cubewright_test_program(studio_tests LIBRARIES cubewright_window cubewright_pieces LAUNCHER ${display})

add_test(NAME view_test_without_opengl COMMAND ${display} $<TARGET_FILE:studio_tests> view_test)
set_tests_properties(view_test_without_opengl PROPERTIES TIMEOUT 300 ENVIRONMENT QT_XCB_GL_INTEGRATION=none)
add_test(NAME pieces_page_test_without_opengl COMMAND ${display} $<TARGET_FILE:studio_tests> pieces_page_test)
set_tests_properties(pieces_page_test_without_opengl PROPERTIES TIMEOUT 300 ENVIRONMENT QT_XCB_GL_INTEGRATION=none)
add_test(NAME cards_page_test_without_opengl COMMAND ${display} $<TARGET_FILE:studio_tests> cards_page_test)
set_tests_properties(cards_page_test_without_opengl PROPERTIES TIMEOUT 300 ENVIRONMENT QT_XCB_GL_INTEGRATION=none)

add_test(NAME studio_version COMMAND cubewright --version)
set_tests_properties(studio_version PROPERTIES PASS_REGULAR_EXPRESSION "Cubewright ${PROJECT_VERSION}")
