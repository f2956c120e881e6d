cubewright_folder_library(cubewright_cube cubewright_viewport)

qt_add_resources(cubewright_cube_view cube_shaders PREFIX /shaders FILES cube.vert gloss.frag plain.frag)
