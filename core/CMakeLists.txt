foreach(folder support geometry packing deck editing generator storage messages print)
    add_subdirectory(${folder})
endforeach()
