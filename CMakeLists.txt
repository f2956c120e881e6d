cmake_minimum_required(VERSION 3.25)
project(Cubewright VERSION 0.1.0 LANGUAGES CXX)
set(CUBEWRIGHT_RELEASE_DATE 2026-12-25)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# With the compiler's macros, the moc of Qt 6.4 reads on into <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Gui Widgets Charts Concurrent PrintSupport Sql Svg WebSockets 3DCore 3DRender 3DExtras LinguistTools)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

# Designated initialisers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Fused multiply-add rounds differently, and a seed must give one deck on every processor.
add_compile_options(-ffp-contract=off)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII CUBEWRIGHT_VERSION="${PROJECT_VERSION}")

include(cmake/precompiled_headers.cmake)

# The library `cubewright_<folder>`, from the sources of the current folder. Its headers are included as
# "<folder>/<name>.h". The arguments are the libraries that it stands on.
function(cubewright_folder_library)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(cubewright_${folder} STATIC ${sources})
    target_include_directories(cubewright_${folder} PUBLIC ${parent})
    target_link_libraries(cubewright_${folder} PUBLIC ${ARGN})
    if(folder IN_LIST search_folders)
        cubewright_use_headers(cubewright_${folder} standard_headers)
    else()
        cubewright_use_headers(cubewright_${folder} ${folder_headers})
    endif()
endfunction()

function(cubewright_add_every_folder)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

include(CTest)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
