cubewright_folder_library(Threads::Threads)
