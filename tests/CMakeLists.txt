find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program from every `<name>_test.cpp` below the current folder, since a program for each test
# would make linking slow. CTest runs each suite on its own, through the LAUNCHER if there is one.
function(cubewright_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;LAUNCHER")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${program} PRIVATE cubewright_test_support ${arg_LIBRARIES})
    # The tests only drive the optimised libraries, and compile much faster this way.
    target_compile_options(${program} PRIVATE -O0)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

cubewright_add_every_folder()
