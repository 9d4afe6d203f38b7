# Run by CPack on the staged files: moves them to where Debian expects them.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/doc/nimsum/LICENSE ${share}/doc/nimsum/copyright)
# Debian's zsh searches site-functions only below /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND gzip -9n ${share}/man/man1/nimsum.1 COMMAND_ERROR_IS_FATAL ANY)
file(RPATH_REMOVE FILE ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/bin/nimsum)
