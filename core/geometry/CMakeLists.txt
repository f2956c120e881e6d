cubewright_folder_library()
