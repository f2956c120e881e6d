cubewright_folder_library(cubewright_editing cubewright_storage Qt6::Widgets Qt6::Concurrent)
