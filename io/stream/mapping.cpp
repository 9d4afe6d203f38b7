#include "io/stream/mapping.h"

#include <sys/mman.h>

#include <array>
#include <atomic>
#include <csignal>
#include <utility>

#include "core/base/serial_time.h"

namespace nimsum {

// The state of a mapping that the SIGBUS handler can access.
struct GuardedRange {
  std::atomic<char*> begin = nullptr;
  std::atomic<bool> lost_pages = false;
};

namespace {

// Mappings begin at multiples of the huge page size, so that one page fault can load a whole huge
// page. They overlap, so that a block always lies within one mapping.
constexpr std::size_t kMappingStep = std::size_t{8} << 20;
constexpr std::size_t kMappingOverlap = std::size_t{2} << 20;
constexpr std::size_t kMappingSize = kMappingStep + kMappingOverlap;

std::array<GuardedRange, 128> guarded_ranges;

// The SIGBUS handler. Accessing a page raises SIGBUS if the file was truncated or the disk fails.
// Replacing the mapping with zeros lets the reader reach the end of its block and report the error
// there.
void replace_lost_pages(int signal, siginfo_t* info, void* /*context*/) {
  const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
  for (GuardedRange& range : guarded_ranges) {
    char* begin = range.begin;
    if (begin == nullptr || address - reinterpret_cast<std::uintptr_t>(begin) >= kMappingSize)
      continue;
    range.lost_pages = true;
    if (::mmap(begin, kMappingSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
        MAP_FAILED)
      return;
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// Registers a mapping with the SIGBUS handler. Returns null if too many are registered.
GuardedRange* guard_range(char* begin) {
  [[maybe_unused]] static const int installed = [] {
    struct sigaction action {};
    action.sa_sigaction = replace_lost_pages;
    action.sa_flags = SA_SIGINFO;
    return ::sigaction(SIGBUS, &action, nullptr);
  }();
  for (GuardedRange& range : guarded_ranges) {
    if (char* vacant = nullptr; !range.begin.compare_exchange_strong(vacant, begin)) continue;
    range.lost_pages = false;
    return &range;
  }
  return nullptr;
}

}  // namespace

class Mapping {
 public:
  Mapping(int descriptor, std::uint64_t offset)
      : offset_(offset),
        begin_(::mmap(nullptr, kMappingSize, PROT_READ, MAP_PRIVATE, descriptor,
                      static_cast<off_t>(offset))),
        guard_(begin_ == MAP_FAILED ? nullptr : guard_range(static_cast<char*>(begin_))) {
    // With huge pages, a file that is not cached is fetched from the disk in large reads.
    if (usable()) ::madvise(begin_, kMappingSize, MADV_HUGEPAGE);
  }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() {
    if (guard_ != nullptr) guard_->begin = nullptr;
    if (begin_ != MAP_FAILED) ::munmap(begin_, kMappingSize);
  }

  [[nodiscard]] bool usable() const { return guard_ != nullptr; }
  [[nodiscard]] bool lost_pages() const { return guard_->lost_pages; }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  [[nodiscard]] const char* at(std::uint64_t offset) const {
    return static_cast<const char*>(begin_) + (offset - offset_);
  }

 private:
  std::uint64_t offset_;
  void* begin_;
  GuardedRange* guard_;
};

bool Mapped::lost_pages() const { return mapping && mapping->lost_pages(); }

Mapped FileMapper::map(std::uint64_t offset, std::size_t size) {
  if (size > kMappingOverlap || offset + size > size_ || failed_) return {};
  const std::uint64_t begin = offset - offset % kMappingStep;
  std::shared_ptr<const Mapping> mapping = find_or_add(begin, nullptr);
  if (!mapping) {
    // mmap may wait for another thread's munmap, so it is called without the lock.
    const auto fresh = std::make_shared<const Mapping>(descriptor_, begin);
    if (!fresh->usable()) failed_ = true;
    mapping = find_or_add(begin, fresh->usable() ? fresh : nullptr);
  }
  return mapping ? Mapped{{mapping->at(offset), size}, mapping} : Mapped();
}

std::shared_ptr<const Mapping> FileMapper::find_or_add(
    std::uint64_t offset, const std::shared_ptr<const Mapping>& fresh) {
  std::shared_ptr<const Mapping> previous;  // declared first, so it is unmapped after unlocking
  const std::scoped_lock lock(mutex_);
  const TimedAsSerial timed;
  std::weak_ptr<const Mapping>& entry = in_use_[offset];
  if (auto found = entry.lock(); found || !fresh) return found;
  entry = fresh;
  std::erase_if(in_use_, [](const auto& each) { return each.second.expired(); });
  if (!latest_ || latest_->offset() < offset) previous = std::exchange(latest_, fresh);
  return fresh;
}

}  // namespace nimsum
