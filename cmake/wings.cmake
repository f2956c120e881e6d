# Adds a folder's files to a target as one translation unit, so that their headers are read and their templates are
# instantiated once. Names in unnamed namespaces must therefore differ within a folder. The unit names its files from
# the project's root, which lets ccache serve one checkout from another. With SEARCH it is fully optimised.
function(cubewright_add_folder target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "SEARCH" "" "")
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
    set(includes "")
    foreach(source ${sources})
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
    string(REGEX REPLACE "/$" "" name ${name})
    set(unit ${PROJECT_BINARY_DIR}/units/${name}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")

    target_sources(${target} PRIVATE ${unit} ${sources} ${headers})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
    set_source_files_properties(${unit} PROPERTIES SKIP_AUTOGEN ON)
    if(arg_SEARCH)
        # The searches would crawl in a sanitised build without any optimisation.
        set_source_files_properties(${unit} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
            COMPILE_OPTIONS $<IF:$<OR:$<CONFIG:Debug>,$<BOOL:${CUBEWRIGHT_COVERAGE}>>,-O1,-O3>)
    endif()
endfunction()

# The library of a wing of core/ or widgets/, from every folder in it. Its headers are included as
# "<wing>/<folder>/<name>.h". SEARCHES are the folders whose speed counts.
function(cubewright_wing wing)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ON;SEARCHES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    set(target ${layer}_${wing})
    add_library(${target} STATIC)
    file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${wing} ${wing}/*)
    foreach(folder ${folders})
        if(folder IN_LIST arg_SEARCHES)
            cubewright_add_folder(${target} ${wing}/${folder} SEARCH)
        else()
            cubewright_add_folder(${target} ${wing}/${folder})
        endif()
    endforeach()
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_ON})
    cubewright_use_headers(${target} ${layer}_headers)
endfunction()
