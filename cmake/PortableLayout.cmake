# Run by CPack on the staged files: puts every library but glibc's beside the program.

if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${CPACK_TEMPORARY_DIRECTORY}/bin/nimsum
     RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|rt)\\.so")
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/lib/nimsum)
foreach(library ${libraries})
  # Plain files, since a judge's upload may lose symbolic links.
  get_filename_component(name ${library} NAME)
  get_filename_component(file ${library} REALPATH)
  configure_file(${file} ${CPACK_TEMPORARY_DIRECTORY}/lib/nimsum/${name} COPYONLY)
endforeach()
