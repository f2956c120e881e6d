# Debian's own Python, which has python3-jsonschema.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)

foreach(suite commands limits links schema)
    add_test(NAME manual_${suite}_test COMMAND ${SYSTEM_PYTHON} -B -m unittest ${suite}_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(manual_${suite}_test PROPERTIES
        TIMEOUT 300 ENVIRONMENT CUBEWRIGHT_BIN=$<TARGET_FILE_DIR:cubewright-cli>)
endforeach()
