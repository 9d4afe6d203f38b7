#include "io/script/steady_state.h"

#include <sys/mman.h>

#include <atomic>
#include <cstring>
#include <ctime>

#include "io/base/bytes.h"

namespace nimsum {

// Each state has its own stretch, far from where Linux puts anything by itself.
SteadyMemory::Pages::Pages() {
  constexpr std::uintptr_t kFirst = std::uintptr_t{1} << 45;
  constexpr std::uintptr_t kStretch = std::uintptr_t{1} << 34;
  static std::atomic<std::uintptr_t> states = 0;
  next_ = kFirst + states++ % 1024 * kStretch;
}

void* SteadyMemory::Pages::do_allocate(std::size_t size, std::size_t /*alignment*/) {
  constexpr std::size_t kLargestPage = std::size_t{64} << 10;
  void* wanted = reinterpret_cast<void*>(next_);  // NOLINT(performance-no-int-to-ptr)
  void* pages = ::mmap(wanted, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  next_ += (size / kLargestPage + 1) * kLargestPage;
  return pages;
}

void SteadyMemory::Pages::do_deallocate(void* pages, std::size_t size, std::size_t /*alignment*/) {
  ::munmap(pages, size);
}

// Lua 5.4 has no call for this. Its global state begins with the allocator, and has the seed behind
// a value that is the integer 0 while the state is being made.
void clear_hash_seed(void* block, std::size_t size, lua_Alloc allocator) {
  static_assert(LUA_VERSION_NUM == 504);
  constexpr std::size_t kTypeOfZero = 88;
  constexpr std::size_t kSeed = 96;
  char* bytes = static_cast<char*>(block);
  for (std::size_t at = 0; at + kSeed + sizeof(unsigned) <= size; at += sizeof allocator) {
    if (load<lua_Alloc>(bytes + at) == allocator && bytes[at + kTypeOfZero] == LUA_TNUMBER)
      std::memset(bytes + at + kSeed, 0, sizeof(unsigned));
  }
}

void give_functions_steady_addresses(lua_State* state) {
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    const lua_CFunction function = lua_tocfunction(state, -1);
    if (function == nullptr) continue;
    if (lua_getupvalue(state, -1, 1) != nullptr) {
      lua_pop(state, 1);
      continue;
    }
    lua_pushvalue(state, -2);
    lua_pushnil(state);
    lua_pushcclosure(state, function, 1);
    lua_rawset(state, -5);
  }
}

}  // namespace nimsum

// The linker sends the calls here, and chooses these names.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
std::time_t __real_time(std::time_t* out);
std::clock_t __real_clock();

std::time_t __wrap_time(std::time_t* out) {
  return nimsum::clocks_stand_still && out == nullptr ? 0 : __real_time(out);
}
std::clock_t __wrap_clock() { return nimsum::clocks_stand_still ? 0 : __real_clock(); }
}
// NOLINTEND(readability-identifier-naming)
