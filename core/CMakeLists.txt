foreach(folder support geometry packing deck editing generator census storage messages print)
    add_subdirectory(${folder})
endforeach()
