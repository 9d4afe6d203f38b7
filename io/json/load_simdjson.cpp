// Loads simdjson when the first JSON is parsed. Debian has it only as a shared library, which
// brings the shared C++ library with it, and loading the two doubles the time of a small run.
// Its headers call this one function, and reach the rest of the library through its result.
#ifdef NIMSUM_SIMDJSON_SONAME

#include <dlfcn.h>
#include <simdjson.h>

#include <string>

#include "io/error.h"

namespace simdjson {

internal::atomic_ptr<const implementation>& get_active_implementation() {
  static auto* const real = [] {
    void* library = dlopen(NIMSUM_SIMDJSON_SONAME, RTLD_LAZY);
    void* function =
        library == nullptr ? nullptr : dlsym(library, "_ZN8simdjson25get_active_implementationEv");
    if (function == nullptr) throw nimsum::Error(std::string("cannot load simdjson: ") + dlerror());
    return reinterpret_cast<decltype(&get_active_implementation)>(function);
  }();
  return real();
}

}  // namespace simdjson

#endif
