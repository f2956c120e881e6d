cubewright_folder_library(cubewright_storage Qt6::Sql)
