set(CMAKE_AUTOMOC ON)
cubewright_add_every_folder()
