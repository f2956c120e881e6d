cubewright_folder_library(cubewright_controls cubewright_print Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
