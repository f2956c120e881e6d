# The `debug` preset includes this. Sanitised code is slow to compile and to run, so the libraries share precompiled
# headers, and those that search are optimised a little.

# The other arguments are the headers.
function(cubewright_precompile name library optimisation)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PUBLIC ${library})
    target_compile_options(${name} PUBLIC ${optimisation})
    list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

function(cubewright_use_precompiled name folder)
    cmake_path(GET folder FILENAME library)
    target_link_libraries(cubewright_${library} PRIVATE ${name})
    target_precompile_headers(cubewright_${library} REUSE_FROM ${name})
endfunction()

function(cubewright_speed_up_debug_build)
    set(standard algorithm array atomic bitset chrono cmath deque functional future map memory mutex numeric optional
        ranges set span stop_token string unordered_map unordered_set variant vector)
    set(qt_core QCoreApplication QDateTime QDir QLocale QRegularExpression QTimer QUuid)
    set(qt_widgets QAction QBoxLayout QCheckBox QComboBox QGridLayout QKeyEvent QLabel QLineEdit QListView QMessageBox
        QPainter QPushButton QQuaternion QSettings QStackedLayout QThreadPool QToolButton QUndoStack)
    cubewright_precompile(searching_headers Threads::Threads -O1 ${standard})
    cubewright_precompile(cube_searching_headers Qt6::Core -O1 ${standard} QString)
    cubewright_precompile(core_headers Qt6::Core -O0 ${standard} ${qt_core})
    cubewright_precompile(widget_headers Qt6::Widgets -O0 ${standard} ${qt_core} ${qt_widgets})

    file(GLOB lists RELATIVE ${PROJECT_SOURCE_DIR} core/*/CMakeLists.txt widgets/*/CMakeLists.txt)
    foreach(list ${lists} app/studio/window/CMakeLists.txt)
        cmake_path(GET list PARENT_PATH folder)
        if(folder MATCHES "^core/(census|generator|geometry|packing|support)$")
            cubewright_use_precompiled(searching_headers ${folder})
        elseif(folder MATCHES "^core/(cube|optimal|restricted|two_phase)$")
            cubewright_use_precompiled(cube_searching_headers ${folder})
        elseif(folder MATCHES "^(core/|widgets/document$)")
            cubewright_use_precompiled(core_headers ${folder})
        else()
            cubewright_use_precompiled(widget_headers ${folder})
        endif()
    endforeach()
endfunction()

cmake_language(DEFER CALL cubewright_speed_up_debug_build)
