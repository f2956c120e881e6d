# The screen is large enough for the window, and deep enough for OpenGL.
set(display xvfb-run -a -s "-screen 0 1400x900x24")
cubewright_test_program(studio_tests LIBRARIES cubewright_window failing_disk LAUNCHER ${display})

foreach(suite cards_page_test designer_test pieces_page_test preview_test view_test workbench_test)
    add_test(NAME ${suite}_without_opengl COMMAND ${display} $<TARGET_FILE:studio_tests> ${suite})
    set_tests_properties(${suite}_without_opengl PROPERTIES TIMEOUT 300 ENVIRONMENT QT_XCB_GL_INTEGRATION=none)
endforeach()

add_test(NAME studio_version COMMAND cubewright --version)
set_tests_properties(studio_version PROPERTIES PASS_REGULAR_EXPRESSION "Cubewright ${PROJECT_VERSION}")
