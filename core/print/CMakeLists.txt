cubewright_folder_library(cubewright_deck cubewright_game Qt6::Gui)
