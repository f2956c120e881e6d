set(folder_headers widget_headers)
cubewright_add_every_folder()
