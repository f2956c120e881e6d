qt_add_resources(core_twisty model PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/model/next-move.onnx OPTIONS --no-compress)

# The system's ONNX Runtime, or else the one from packaging/get-onnxruntime. It is not linked, but loaded on first use.
set(fetched ${PROJECT_SOURCE_DIR}/build/onnxruntime)
find_path(headers onnxruntime_c_api.h PATHS ${fetched}/include PATH_SUFFIXES onnxruntime NO_CACHE)
if(headers)
    target_include_directories(core_twisty SYSTEM PRIVATE ${headers})
    target_compile_definitions(core_twisty PRIVATE CUBEWRIGHT_ONNXRUNTIME)
elseif(CMAKE_COMPILE_WARNING_AS_ERROR)
    message(FATAL_ERROR "CI tests the real model, which needs ONNX Runtime. Run packaging/get-onnxruntime.")
else()
    message(WARNING "Without ONNX Runtime the learned solver falls back to Kociemba's. See packaging/get-onnxruntime.")
endif()

# Debian puts the minor version into the name of the library.
find_library(system_runtime onnxruntime NO_CACHE)
set(runtime_name libonnxruntime.so.1)
if(system_runtime AND NOT headers MATCHES "/build/onnxruntime/include/?$")
    file(REAL_PATH ${system_runtime} runtime_file)
    cmake_path(GET runtime_file FILENAME runtime_name)
endif()
set_property(SOURCE ${PROJECT_BINARY_DIR}/units/core/twisty/learned.cpp
    PROPERTY COMPILE_DEFINITIONS ONNXRUNTIME_NAME="${runtime_name}")

# The programs look for it in ../lib/cubewright, both in the build and when installed.
if(headers MATCHES "/build/onnxruntime/include/?$")
    file(COPY ${fetched}/lib/libonnxruntime.so.1 DESTINATION ${PROJECT_BINARY_DIR}/lib/cubewright)
    install(FILES ${fetched}/lib/libonnxruntime.so.1 DESTINATION lib/cubewright)
    install(DIRECTORY ${fetched}/licences/ DESTINATION share/doc/cubewright/licences/onnxruntime)
endif()
