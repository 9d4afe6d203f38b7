find_package(GTest REQUIRED)
include(GoogleTest)

# The tests wait on the program more than on themselves, and unoptimized they build much sooner.
add_compile_options(-O0)

# One test program for each layer.
function(nimsum_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_library(test_support STATIC support/oracle.cpp support/shell.cpp support/transcript.cpp)
target_compile_options(test_support PRIVATE -O2)
target_link_libraries(test_support PUBLIC nimsum_io)
target_compile_definitions(test_support PRIVATE NIMSUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                NIMSUM_BINARY_DIR="${PROJECT_BINARY_DIR}")

# The program, with system calls and allocations that fail on request.
add_executable(nimsum_faulty support/faulty_main.cpp)
target_link_libraries(nimsum_faulty PRIVATE nimsum_cli)
target_link_options(nimsum_faulty PRIVATE LINKER:--wrap=read,--wrap=write,--wrap=realloc,--wrap=mmap)

nimsum_tests(core test_support)
nimsum_tests(io test_support)
nimsum_tests(cli test_support nimsum_cli)
add_dependencies(cli_tests nimsum nimsum_faulty nimsum_manual)

# With libFuzzer each target fuzzes; in any other build it replays its corpus.
add_custom_target(fuzzers)
foreach(target text json csv piles npy answers)
  add_executable(fuzz_${target} fuzz/${target}.cpp)
  target_link_libraries(fuzz_${target} PRIVATE test_support)
  add_dependencies(fuzzers fuzz_${target})
  if(NIMSUM_SANITIZE MATCHES fuzzer)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${target} PRIVATE fuzz/replay.cpp)
    add_test(NAME Corpus.${target}
             COMMAND fuzz_${target} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus/${target})
  endif()
endforeach()
