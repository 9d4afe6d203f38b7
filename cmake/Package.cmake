# The Debian package that `cpack -G DEB` makes, and the portable folder of `cpack -G TGZ`.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The nimsum authors <maintainers@users.noreply.nimsum.example>")
set(CPACK_PACKAGE_DESCRIPTION
    "nimsum finds verdicts and winning moves for Nim and related games, grades
answers to them, and serves as a checker for online judges.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake
                            ${PROJECT_SOURCE_DIR}/cmake/PortableLayout.cmake)

include(CPack)
