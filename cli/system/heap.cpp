#include "cli/system/heap.h"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace nimsum {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

// Gives the allocation that fills the heap up to its first huge page.
void* grow_heap() {
  // Once it has freed a block this large, glibc keeps smaller ones in its heap: see mallopt(3).
  void* volatile large = std::malloc(3 * kHugePage);
  std::free(large);
  auto* room = static_cast<char*>(std::malloc(2 * kHugePage));
  if (room == nullptr) return nullptr;
  const std::size_t lead = kHugePage - reinterpret_cast<std::uintptr_t>(room) % kHugePage;
  ::madvise(room + lead, kHugePage, MADV_HUGEPAGE);
  void* kept = std::realloc(room, lead);
  return kept != nullptr ? kept : room;
}

}  // namespace

void use_huge_page() { [[maybe_unused]] static void* const volatile lead = grow_heap(); }

}  // namespace nimsum
