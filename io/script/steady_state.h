// Lua takes the order of `pairs`, and more, from addresses and the clock. These take that chance
// away, so that a script does the same on every run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <lua.hpp>
#include <memory_resource>

namespace nimsum {

// Memory for one Lua state, whose tables and functions lie at the same addresses on every run. It
// frees all at its end, so the state needs no closing.
class SteadyMemory {
 public:
  std::pmr::memory_resource& pool_for(std::size_t size) {
    return size <= kLargestObject ? objects_ : others_;
  }

 private:
  static constexpr std::size_t kLargestObject = 4096;

  class Pages final : public std::pmr::memory_resource {
   public:
    Pages();

   private:
    void* do_allocate(std::size_t size, std::size_t alignment) override;
    void do_deallocate(void* pages, std::size_t size, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
      return this == &other;
    }

    std::uintptr_t next_;
  };

  Pages pages_;
  std::pmr::unsynchronized_pool_resource objects_{{0, kLargestObject}, &pages_};
  std::pmr::unsynchronized_pool_resource others_;
};

// Sets the seed of a new state's string hashes to 0. `block` is the first that Lua has allocated,
// and the call must come when it asks for the second.
void clear_hash_seed(void* block, std::size_t size, lua_Alloc allocator);

// For the library on top of the stack. A bare C function lies wherever the program was loaded, and
// a closure of it in the state's own memory.
void give_functions_steady_addresses(lua_State* state);

// While this is set, the C library's `time` and `clock` give 0 on this thread. Lua reads them in
// `table.sort` and `math.randomseed`.
inline thread_local bool clocks_stand_still = false;

}  // namespace nimsum
