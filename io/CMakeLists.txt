nimsum_layer(nimsum_io)
target_include_directories(nimsum_io SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR}
                                                    ${ZLIB_INCLUDE_DIR})
target_link_libraries(nimsum_io PUBLIC nimsum_core
                                PRIVATE simdjson::simdjson Iconv::Iconv ${ZSTD_LIBRARY} ${ZLIB_LIBRARY})
