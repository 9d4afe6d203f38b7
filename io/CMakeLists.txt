nimsum_sources(sources)
add_library(nimsum_io STATIC ${sources})
target_include_directories(nimsum_io SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR}
                                                    ${ZLIB_INCLUDE_DIR})
target_link_libraries(nimsum_io PUBLIC nimsum_core PRIVATE simdjson::simdjson ${ZSTD_LIBRARY}
                                                           ${ZLIB_LIBRARY})
if(NIMSUM_LOADS_SIMDJSON_LATE)
  target_compile_definitions(nimsum_io PRIVATE
    NIMSUM_SIMDJSON_SONAME="$<TARGET_SONAME_FILE_NAME:simdjson::simdjson>")
  target_link_libraries(nimsum_io PRIVATE ${CMAKE_DL_LIBS})
endif()
