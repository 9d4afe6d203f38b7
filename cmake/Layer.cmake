# How the three layers are compiled.

# The headers of the standard library take longer to read than most of our files, so they are
# precompiled, and the files of each folder are compiled together, or those of a whole layer.
# Names in anonymous namespaces must therefore differ within a layer.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(nimsum_common_headers
    <algorithm> <array> <atomic> <charconv> <functional> <map> <memory> <mutex> <optional> <span>
    <stdexcept> <string> <string_view> <variant> <vector>)

# Adds the library NAME of every .cpp file below the current folder, so that a new game or format
# needs no line here. The files after NAME are left out.
function(nimsum_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources "" ${ARGN})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP OPTIMIZE_DEPENDENCIES ON)
  target_precompile_headers(${name} PRIVATE ${nimsum_common_headers})
  foreach(source ${sources})
    # Highway compiles a kernel file by including it again, and fmt's code needs a macro first.
    file(STRINGS ${source} must_stand_alone REGEX "foreach_target|FMT_HEADER_ONLY|CLI/CLI")
    if(NOT must_stand_alone)
      get_filename_component(folder ${source} DIRECTORY)
      if(NIMSUM_WHOLE_LAYERS)
        set(folder layer)
      endif()
      string(MAKE_C_IDENTIFIER "in_${folder}" folder)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    elseif(must_stand_alone MATCHES foreach_target)
      # Kernels are vectorized by hand, and the compiler's own vectorizer only slows them. Their
      # functions are aligned so that their speed does not change when unrelated code moves them.
      # GCC would take these settings from the precompiled header, so kernels do not use it.
      set_source_files_properties(
        ${source} PROPERTIES COMPILE_OPTIONS "-fno-tree-slp-vectorize;-falign-functions=64"
                             SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()
