cubewright_folder_library(cubewright_storage ZLIB::ZLIB)
