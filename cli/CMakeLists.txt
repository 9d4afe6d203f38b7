nimsum_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(nimsum_cli STATIC ${sources})
target_compile_definitions(nimsum_cli PRIVATE NIMSUM_VERSION="${PROJECT_VERSION}")
target_link_libraries(nimsum_cli PUBLIC nimsum_io PRIVATE CLI11::CLI11)

# Little here runs for each game, and -O2 builds sooner.
target_compile_options(nimsum_cli PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(nimsum main.cpp)
target_link_libraries(nimsum PRIVATE nimsum_cli)
set_target_properties(nimsum PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NIMSUM_LOADS_SIMDJSON_LATE)
  target_link_options(nimsum PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()
