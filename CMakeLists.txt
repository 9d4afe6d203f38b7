cmake_minimum_required(VERSION 3.20)
project(nimsum VERSION 1.0.0 DESCRIPTION "Solve and grade pile games in bulk" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(NIMSUM_BENCHMARKS "Build the benchmarks and their rivals" OFF)
option(NIMSUM_WERROR "Treat warnings as errors" OFF)
set(NIMSUM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Libraries)

add_subdirectory(core)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
