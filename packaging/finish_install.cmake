# Run by `cmake --install`, with the variables that CMakeLists.txt sets for it.

# Written now, so that building needs neither Python nor programs that can run.
execute_process(COMMAND python3 -B ${CMAKE_CURRENT_LIST_DIR}/shell_files ${cli} ${studio} ${date} ${scratch}
    COMMAND_ERROR_IS_FATAL ANY)
file(INSTALL ${scratch}/ DESTINATION ${CMAKE_INSTALL_PREFIX}/share
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(REMOVE_RECURSE ${scratch})

# Decks open on a double click once the desktop's indexes know them. Under DESTDIR that is the package manager's job.
if("$ENV{DESTDIR}" STREQUAL "")
    execute_process(COMMAND update-mime-database ${CMAKE_INSTALL_PREFIX}/share/mime)
    execute_process(COMMAND update-desktop-database ${CMAKE_INSTALL_PREFIX}/share/applications)
endif()
