# The libraries of the program itself. Each shared library adds to every start, so headers and
# static archives are preferred.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Only the shared xxHash picks its vectors by the CPU, which halves the time of a checksum.
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(ZLIB_INCLUDE_DIR zlib.h REQUIRED)
find_library(ZLIB_LIBRARY NAMES libz.a z NAMES_PER_DIR REQUIRED)
find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd NAMES_PER_DIR REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMP_LIBRARY NAMES libgmp.a gmp NAMES_PER_DIR REQUIRED)
find_package(simdjson REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)

# Lua as built for C++, whose errors are exceptions.
find_path(LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUA_LIBRARY NAMES liblua5.4-c++.a lua5.4-c++ NAMES_PER_DIR REQUIRED)

# Newer releases of RE2 need Abseil, which pkg-config knows of.
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
list(FILTER RE2_CFLAGS_OTHER EXCLUDE REGEX "^-std=")
set_target_properties(PkgConfig::RE2 PROPERTIES INTERFACE_COMPILE_OPTIONS "${RE2_CFLAGS_OTHER}")
# Where it needs no other library, its archive serves.
find_library(RE2_ARCHIVE libre2.a PATHS ${RE2_LIBDIR} NO_DEFAULT_PATH)
if(RE2_ARCHIVE AND RE2_STATIC_LIBRARIES STREQUAL re2)
  set_target_properties(PkgConfig::RE2 PROPERTIES INTERFACE_LINK_LIBRARIES ${RE2_ARCHIVE})
endif()
