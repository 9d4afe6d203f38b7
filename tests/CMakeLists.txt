find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each layer.
function(nimsum_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

add_library(test_oracle STATIC support/oracle.cpp)
target_include_directories(test_oracle PUBLIC ${PROJECT_SOURCE_DIR})

nimsum_tests(core nimsum_core test_oracle)
