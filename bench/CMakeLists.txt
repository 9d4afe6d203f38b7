find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nimsum_bench ${sources})
target_link_libraries(nimsum_bench PRIVATE nimsum_io benchmark::benchmark_main)

# The rivals get every advantage, and so run only on the machine that built them.
file(GLOB rivals CONFIGURE_DEPENDS rivals/*.cpp tools/*.cpp)
add_custom_target(benchmarks DEPENDS nimsum_bench)
foreach(source ${rivals})
  get_filename_component(rival ${source} NAME_WE)
  add_executable(${rival} ${source})
  target_include_directories(${rival} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${rival} PRIVATE -O3 -march=native)
  target_link_options(${rival} PRIVATE LINKER:--as-needed)
  add_dependencies(benchmarks ${rival})
endforeach()
target_link_libraries(simdjson_sherlock PRIVATE simdjson::simdjson)
target_link_libraries(serial_share PRIVATE nimsum_cli)
