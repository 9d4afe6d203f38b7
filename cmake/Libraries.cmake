# The libraries of the program itself. Each shared library adds to every start, so headers and
# static archives are preferred.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(ZLIB_INCLUDE_DIR zlib.h REQUIRED)
find_library(ZLIB_LIBRARY NAMES libz.a z NAMES_PER_DIR REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES libzstd.a zstd NAMES_PER_DIR REQUIRED)
find_package(simdjson REQUIRED)
find_package(CLI11 REQUIRED)

# Only the simdjson release whose headers are known to need one function is loaded late; see
# io/json/load_simdjson.cpp. The program then needs no shared library but the C library to start.
get_target_property(simdjson_type simdjson::simdjson TYPE)
if(NIMSUM_QUICK_START AND NOT NIMSUM_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL Linux
   AND simdjson_type STREQUAL SHARED_LIBRARY AND simdjson_VERSION MATCHES "^3\\.0\\.")
  set(NIMSUM_LOADS_SIMDJSON_LATE TRUE)
endif()
