file(GLOB manual CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} manual/*.cpp)
nimsum_layer(nimsum_cli main.cpp ${manual})
target_compile_definitions(nimsum_cli PUBLIC NIMSUM_VERSION="${PROJECT_VERSION}")
target_link_libraries(nimsum_cli PUBLIC nimsum_io PRIVATE CLI11::CLI11)

# Embed the preset scripts in the program as string literals.
file(GLOB scripts CONFIGURE_DEPENDS presets/*.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  file(READ ${script} text)
  string(APPEND literals "{\"${name}\", R\"lua(${text})lua\"},\n")
endforeach()
file(CONFIGURE OUTPUT preset_scripts.inc CONTENT "@literals@" @ONLY)
target_include_directories(nimsum_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Little of this layer is on the hot path, so it uses -O2, which compiles faster than -O3. The flag
# parser uses -Og, because CLI11 is slow to optimize and runs only once.
target_compile_options(nimsum_cli PRIVATE $<$<CONFIG:Release>:-O2>)
set_source_files_properties(flags/parser.cpp PROPERTIES COMPILE_OPTIONS -Og
                                                        SKIP_PRECOMPILE_HEADERS ON)

add_executable(nimsum main.cpp)
target_link_libraries(nimsum PRIVATE nimsum_cli)
set_target_properties(nimsum PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The generator of the man page and completions runs only during the build, so it is not optimized.
add_executable(nimsum_manual ${manual})
target_link_libraries(nimsum_manual PRIVATE nimsum_cli)
target_compile_options(nimsum_manual PRIVATE -O0)
