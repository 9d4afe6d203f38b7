# Language level, warnings and sanitizers for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(NIMSUM_WERROR)
  add_compile_options(-Werror)
endif()

if(NIMSUM_SANITIZE)
  add_compile_options(-fsanitize=${NIMSUM_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${NIMSUM_SANITIZE})
  add_compile_definitions(NIMSUM_SANITIZED)
endif()
if(NIMSUM_SANITIZE MATCHES undefined)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_compile_options(
    $<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignorelist.txt>)
endif()
