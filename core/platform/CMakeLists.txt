# The one folder that may call the operating system past Qt and the standard library. It is written for Linux.
cubewright_folder_library(Qt6::Core Threads::Threads)
