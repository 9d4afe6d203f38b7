cmake_minimum_required(VERSION 3.20)
project(nimsum VERSION 1.0.0 DESCRIPTION "Solve and grade pile games in bulk" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(NIMSUM_BENCHMARKS "Build the benchmarks and their rivals" OFF)
option(NIMSUM_WERROR "Treat warnings as errors" OFF)
option(NIMSUM_QUICK_START "Link so that small inputs are answered sooner" ON)
set(NIMSUM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Libraries)

add_subdirectory(core)
add_subdirectory(io)
add_subdirectory(cli)

if(NIMSUM_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
