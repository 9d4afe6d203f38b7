# The kernel tests alone, cross-compiled for 64-bit Arm by scripts/check-portable. They need only
# headers and GoogleTest's sources, and so no Arm build of any library.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
project(nimsum_arm LANGUAGES CXX)

get_filename_component(root ../.. ABSOLUTE)
include(${root}/cmake/Compiler.cmake)

set(GOOGLETEST_SOURCES /usr/src/googletest CACHE PATH "GoogleTest's source tree")
set(gtest ${GOOGLETEST_SOURCES}/googletest)
add_library(gtest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
target_include_directories(gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
target_compile_options(gtest PRIVATE -O0 -w)

file(GLOB_RECURSE core CONFIGURE_DEPENDS ${root}/core/*.cpp)
list(FILTER core EXCLUDE REGEX "/core/(count|explain)/")  # they need GMP
set(others io/base/ascii.cpp io/base/digits.cpp io/base/error.cpp io/base/lines.cpp
           io/base/number.cpp io/base/location.cpp io/base/unicode.cpp io/formats/numbers/grouping.cpp
           io/formats/numbers/lexer.cpp io/formats/numbers/tokenizer.cpp
           io/output/row_format.cpp io/output/row_kernel.cpp tests/core/kernels_test.cpp
           tests/io/row_format_test.cpp tests/io/tokenizer_test.cpp)
list(TRANSFORM others PREPEND ${root}/)
add_executable(kernel_tests ${core} ${others})
target_include_directories(kernel_tests PRIVATE ${root})
target_link_libraries(kernel_tests PRIVATE gtest)
# Unused functions are dropped, and with them the one call of simdjson.
target_compile_options(kernel_tests PRIVATE -ffunction-sections)
target_link_options(kernel_tests PRIVATE -static -Wl,--gc-sections)
