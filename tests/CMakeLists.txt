find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# The tests only drive the optimised libraries, and compile much faster without optimisation.
cubewright_header_library(test_headers HEADERS ${core_headers} rapidcheck.h LIBRARIES Qt6::Core rapidcheck OPTIONS -O0)
cubewright_header_library(window_test_headers HEADERS ${widget_headers} LIBRARIES Qt6::Widgets OPTIONS -O0)

# One program from every `<name>_test.cpp` below the current folder, since a program for each test
# would make linking slow. CTest runs each suite on its own, through the LAUNCHER if there is one.
function(cubewright_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;LAUNCHER")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${program} PRIVATE cubewright_test_support ${arg_LIBRARIES})
    if(cubewright_window IN_LIST arg_LIBRARIES)
        cubewright_use_headers(${program} window_test_headers)
    else()
        cubewright_use_headers(${program} test_headers)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

cubewright_add_every_folder()
