cubewright_folder_library(cubewright_deck Qt6::Gui)
