add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test ${PROJECT_BINARY_DIR})
add_test(NAME platform_calls_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/platform_calls_test
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
