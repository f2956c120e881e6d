file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(cubewright_test_support STATIC ${sources})
target_include_directories(cubewright_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(cubewright_test_support PRIVATE
    TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data" CLI_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cubewright-cli")
target_link_libraries(cubewright_test_support PUBLIC cubewright_messages Qt6::Gui Qt6::Test rapidcheck)
