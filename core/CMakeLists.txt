nimsum_layer(nimsum_core)
target_include_directories(nimsum_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(nimsum_core SYSTEM PUBLIC ${HIGHWAY_INCLUDE_DIR} ${GMP_INCLUDE_DIR})
target_link_libraries(nimsum_core PUBLIC fmt::fmt Threads::Threads ${GMP_LIBRARY})
