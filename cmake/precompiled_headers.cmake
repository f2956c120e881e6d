# Reading the standard and Qt headers is most of the work of compiling a file, so the targets share precompiled ones.

# A library of the HEADERS, which passes on the LIBRARIES and OPTIONS that they were compiled with.
function(cubewright_header_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    target_compile_options(${name} PUBLIC ${arg_OPTIONS})
    list(TRANSFORM arg_HEADERS REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

function(cubewright_use_headers target headers)
    target_link_libraries(${target} PRIVATE ${headers})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

set(standard_headers algorithm array atomic bit bitset chrono cmath deque functional future map memory mutex numeric
    optional ranges set span stop_token string unordered_map unordered_set variant vector)
set(core_headers ${standard_headers} QCoreApplication QDateTime QDir QLocale QRegularExpression QTimer QUuid)
set(widget_headers ${core_headers} QAction QApplication QBoxLayout QCheckBox QComboBox QFuture QGridLayout QKeyEvent
    QLabel QLineEdit QListView QMessageBox QPainter QPushButton QQuaternion QSettings QStackedLayout QThreadPool
    QToolButton QUndoStack)

cubewright_header_library(core_headers HEADERS ${core_headers} QPainter nlohmann/json.hpp LIBRARIES Qt6::Gui)
if(CUBEWRIGHT_STUDIO)
    # The widgets spend their time in Qt and in core/.
    cubewright_header_library(widgets_headers HEADERS ${widget_headers} LIBRARIES Qt6::Widgets
        OPTIONS $<$<CONFIG:Release>:-Og>)
endif()
