foreach(folder support geometry packing deck generator storage messages print)
    add_subdirectory(${folder})
endforeach()
