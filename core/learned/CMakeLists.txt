cubewright_folder_library(cubewright_cube Qt6::Core)
