nimsum_layer(nimsum_io)
target_include_directories(nimsum_io SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR}
                                                    ${ZLIB_INCLUDE_DIR} ${LUA_INCLUDE_DIR}
                                                    ${ISAL_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
target_link_libraries(nimsum_io PUBLIC nimsum_core
                                PRIVATE simdjson::simdjson Iconv::Iconv ${ZSTD_LIBRARY} ${ZLIB_LIBRARY}
                                        ${ISAL_LIBRARY} ${XXHASH_LIBRARY} ${LUA_LIBRARY} PkgConfig::RE2)

include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_INCLUDES ${XXHASH_INCLUDE_DIR})
set(CMAKE_REQUIRED_LIBRARIES ${XXHASH_LIBRARY})
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h NIMSUM_HAS_XXHASH_DISPATCH)
if(NIMSUM_HAS_XXHASH_DISPATCH)
  target_compile_definitions(nimsum_io PRIVATE NIMSUM_HAS_XXHASH_DISPATCH)
endif()
