# What `cmake --install` puts in place: the program, its man page and completions, and the docs.

include(GNUInstallDirs)

# Libraries outside the system's folders must still be found after installing, and the portable
# folder has its own. A path that changed on installing would be padded with the current folder.
set_target_properties(nimsum PROPERTIES INSTALL_RPATH $ORIGIN/../lib/nimsum
                                        INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS nimsum)
install(FILES LICENSE TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

# Has nimsum_manual write the file NAME from the table of flags.
function(nimsum_manual kind name destination)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  add_custom_command(
    OUTPUT ${file}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/manual
    COMMAND nimsum_manual ${kind} > ${file}.part
    COMMAND ${CMAKE_COMMAND} -E rename ${file}.part ${file}
    DEPENDS nimsum_manual
    VERBATIM)
  add_custom_target(manual_${kind} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${destination})
endfunction()

if(CMAKE_CROSSCOMPILING)
  message(STATUS "The program cannot run here, so the man page and completions are skipped")
else()
  nimsum_manual(man nimsum.1 ${CMAKE_INSTALL_MANDIR}/man1)
  nimsum_manual(bash nimsum ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  nimsum_manual(zsh _nimsum ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
