find_package(GTest REQUIRED)
include(GoogleTest)

# The tests wait on the program more than on themselves, and unoptimized they build much sooner.
add_compile_options(-O0)

# One test program for each folder.
function(nimsum_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# The oracle searches whole game trees, and shares no code with the program. So it is optimized, and
# needs no sanitizer.
add_library(oracle STATIC support/oracle.cpp)
target_compile_options(oracle PRIVATE -O2 -fno-sanitize=all)
target_include_directories(oracle PRIVATE ${PROJECT_SOURCE_DIR})

add_library(test_support STATIC support/shell.cpp support/transcript.cpp)
target_link_libraries(test_support PUBLIC nimsum_io oracle)
target_compile_definitions(test_support PRIVATE NIMSUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                NIMSUM_BINARY_DIR="${PROJECT_BINARY_DIR}")

# The program, with system calls and allocations that fail on request.
add_executable(nimsum_faulty support/faulty_main.cpp)
target_link_libraries(nimsum_faulty PRIVATE nimsum_cli)
target_link_options(nimsum_faulty PRIVATE
                    LINKER:--wrap=read,--wrap=write,--wrap=fstat,--wrap=realloc,--wrap=mmap)

nimsum_tests(cli test_support nimsum_cli)
nimsum_tests(core test_support)
nimsum_tests(io test_support)
nimsum_tests(threads nimsum_io)
add_dependencies(cli_tests nimsum)

# With libFuzzer this program fuzzes; in any other build it replays a corpus.
set(fuzz_targets answers csv json npy piles text)
add_executable(fuzz fuzz/fuzz.cpp)
target_link_libraries(fuzz PRIVATE test_support)
foreach(target ${fuzz_targets})
  target_sources(fuzz PRIVATE fuzz/${target}.cpp)
endforeach()
if(NIMSUM_SANITIZE MATCHES fuzzer)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_sources(fuzz PRIVATE fuzz/replay.cpp)
  foreach(target ${fuzz_targets})
    add_test(NAME Corpus.${target} COMMAND fuzz ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus/${target})
    set_tests_properties(Corpus.${target} PROPERTIES ENVIRONMENT FUZZ_TARGET=${target})
  endforeach()
endif()

# The transcripts, and every page of the manual that has an example. Their cost makes these
# long tests start first.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} cli/*.md
     ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/samples/*.md)
foreach(page ${pages})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${page} examples REGEX "^```console")
  if(NOT examples)
    continue()
  endif()
  add_test(NAME ${page} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND python3 tests/support/run_transcript.py ${page}
                   --build ${PROJECT_BINARY_DIR})
  set_tests_properties(${page} PROPERTIES SKIP_RETURN_CODE 77 COST 1
                                          ENVIRONMENT NIMSUM_SANITIZE=${NIMSUM_SANITIZE})
endforeach()
