set(CMAKE_AUTOMOC ON)
cubewright_folder_library(cubewright_game cubewright_storage Qt6::WebSockets)
