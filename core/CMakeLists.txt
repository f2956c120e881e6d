# For tests/tools/coverage. Atomic counters would make the threaded solvers crawl, so it runs the tests on one processor.
if(CUBEWRIGHT_COVERAGE)
    add_compile_options(-O1 -w --coverage -fprofile-update=single -fprofile-exclude-files=^/usr/)
endif()

set(search_folders census cube deck editing game generator geometry methods optimal packing restricted support two_phase)
set(folder_headers core_headers)
cubewright_add_every_folder()
