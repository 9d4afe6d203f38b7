// core/base holds general utilities that know nothing about games, and that every layer may use.
// Buffer, below, is the padded array that kernels (loops written with vector instructions) read and
// write. simd.h detects which kernels the CPU can run, and fast_path.h counts uses of optimized
// code for the tests. Cache (cache.h) bounds the memory of tables and searches. format.h and
// decimal.h format text and parse numbers, and hints.h holds the advice in error messages.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

namespace nimsum {

// Kernels load whole vectors, so they may touch this many bytes on either side of their data.
inline constexpr std::size_t kPadding = 128;

// Prefetches the memory `distance` bytes after `data`, which need not be readable. An input block
// is larger than the L1 cache, and the hardware prefetcher is slow to reload it.
inline void prefetch_ahead(const void* data, std::size_t distance = 512) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(data) + distance;
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}

// A vector of trivially copyable values, with kPadding bytes on both sides for kernels. New
// elements are left uninitialized. It grows with realloc, which remaps the pages of a huge buffer
// instead of copying them.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer() { std::free(allocation_); }

  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  [[nodiscard]] T* begin() { return data_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] T* end() { return data_ + size_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T& operator[](std::size_t i) {
    assert(i < size_);
    return data_[i];
  }
  [[nodiscard]] const T& operator[](std::size_t i) const {
    assert(i < size_);
    return data_[i];
  }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }
  [[nodiscard]] std::span<const T> span() const { return {data_, size_}; }

  void clear() { size_ = 0; }

  [[gnu::always_inline]] void resize(std::size_t size) {
    if (size > capacity_ || data_ == nullptr) grow(size);
    size_ = size;
  }

  // Reserves capacity for `count` more values and returns a pointer to the first of them. After
  // writing there, call `extend_to` to update the size.
  [[nodiscard, gnu::always_inline]] T* room(std::size_t count) {
    if (size_ + count > capacity_ || data_ == nullptr) grow(size_ + count);
    return end();
  }
  void extend_to(const T* new_end) {
    size_ = static_cast<std::size_t>(new_end - data_);
    assert(size_ <= capacity_);
  }

  [[gnu::always_inline]] void push_back(const T& value) {
    *room(1) = value;
    ++size_;
  }

  template <class U>
  void append(std::span<const U> values) {
    std::copy(values.begin(), values.end(), room(values.size()));
    size_ += values.size();
  }

 private:
  // This alignment suits vector loads. It also prevents file pages from being copied to an address
  // that is misaligned by 16 bytes, which is four times slower on AMD's Zen 3.
  static constexpr std::size_t kAlignment = 64;

  void swap(Buffer& other) noexcept {
    std::swap(allocation_, other.allocation_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  static char* aligned_start(char* allocation) {
    return allocation + kPadding + -reinterpret_cast<std::uintptr_t>(allocation) % kAlignment;
  }

  [[gnu::noinline, gnu::cold]] void grow(std::size_t least) {
    const std::size_t capacity = std::max(least, capacity_ + capacity_ / 2 + 16);
    const auto old_offset = static_cast<std::size_t>(reinterpret_cast<char*>(data_) - allocation_);
    auto* bytes = static_cast<char*>(
        std::realloc(allocation_, kPadding + kAlignment + capacity * sizeof(T) + kPadding));
    if (bytes == nullptr) throw std::bad_alloc();
    char* start = aligned_start(bytes);
    if (start != bytes + old_offset) std::memmove(start, bytes + old_offset, capacity_ * sizeof(T));
    std::memset(start - kPadding, 0, kPadding);
    allocation_ = bytes;
    data_ = reinterpret_cast<T*>(start);
    capacity_ = capacity;
  }

  char* allocation_ = nullptr;
  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace nimsum
