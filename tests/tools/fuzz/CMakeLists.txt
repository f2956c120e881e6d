# The script `run` links this to libFuzzer, and the suite in replay/ gives it the seeds.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(cubewright_fuzz_targets STATIC ${sources})
target_include_directories(cubewright_fuzz_targets PUBLIC .)
cubewright_use_headers(cubewright_fuzz_targets test_headers)
target_link_libraries(cubewright_fuzz_targets PUBLIC
    cubewright_exchange cubewright_lan cubewright_messages cubewright_playtests)

add_subdirectory(replay)
