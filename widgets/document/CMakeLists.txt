cubewright_folder_library(cubewright_editing cubewright_storage Qt6::Gui Qt6::Concurrent)
