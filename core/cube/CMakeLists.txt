cubewright_folder_library(cubewright_support)
# For typed text: its encoding, its spaces and its case.
target_link_libraries(cubewright_cube PRIVATE Qt6::Core)
