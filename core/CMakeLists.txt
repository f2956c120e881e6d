# For tests/coverage. Atomic counters would make the threaded solvers crawl, so it runs the tests on one processor.
if(CUBEWRIGHT_COVERAGE)
    add_compile_options(-O1 -w --coverage -fprofile-update=single -fprofile-exclude-files=^/usr/)
endif()

cubewright_add_every_folder()
