#include "io/stream/input.h"

#include <algorithm>
#include <cassert>

#include "core/base/fast_path.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

constexpr std::size_t kReadSize = std::size_t{64} << 10;
constexpr const char* kPartIsLost = "cannot read: a part of the file is lost or damaged";

}  // namespace

// The catch handlers must not rely on a variable that the throwing call would have assigned,
// because GCC 12 drops its initial value at -O1.
std::size_t Input::read_source(Bytes& out, std::size_t size) {
  char* end = out.room(size);
  try {
    if (const std::optional<std::size_t> count = source_->read({end, size})) {
      out.extend_to(end + *count);
      return *count;
    }
  } catch (const BadData& error) {
    error_ = {error.what(), damage_is_bad_data_};
  } catch (const Error& error) {
    error_ = {error.what(), false};
  }
  ended_ = true;
  return 0;
}

void Input::move_window_to_front() {
  if (used_ == 0) return;
  const std::size_t size = window().size();
  std::memmove(ahead_.data(), ahead_.data() + used_, size);
  ahead_.resize(size);
  used_ = 0;
}

void Input::reserve(std::size_t size) {
  move_window_to_front();
  static_cast<void>(ahead_.room(size + kReadSize));
}

bool Input::fill() {
  if (ended_) return false;
  // Compact the buffer only when at least half of it is consumed, which keeps the copying linear.
  if (used_ >= window().size()) move_window_to_front();
  read_source(ahead_, kReadSize);
  return !ended_;
}

std::string_view Input::peek(std::size_t size) {
  while (window().size() < size && fill()) {
  }
  return window();
}

bool Input::starts_with(std::string_view prefix) {
  while (window().size() < prefix.size() && prefix.starts_with(window()) && fill()) {
  }
  return window().starts_with(prefix);
}

void Input::consume(std::size_t size) {
  assert(size <= window().size());
  used_ += size;
  offset_ += size;
}

Mapped Input::map_at(std::uint64_t offset, std::size_t size) const {
  Mapped mapped = source_->map_at(offset, size + 1);
  mapped.bytes = mapped.bytes.substr(0, size);
  return mapped;
}

Mapped Input::map(std::size_t size) {
  Mapped mapped = ended_ ? Mapped() : map_at(offset_, size);
  if (count_use(FastPath::mapping, !mapped.empty()))
    examined_ = std::max(examined_, offset_ + size);
  return mapped;
}

void Input::skip(std::size_t size) {
  const std::size_t in_window = std::min(size, window().size());
  consume(in_window);
  if (size > in_window) source_->skip(size - in_window);
  offset_ += size - in_window;
}

void Input::check(const Mapped& mapped) const {
  if (!mapped.mapping) return;
  source_->check();
  if (mapped.lost_pages()) throw Error(kPartIsLost);
}

void Input::read_at(std::uint64_t offset, std::size_t size, Bytes& out) const {
  out.clear();
  out.resize(source_->read_at(offset, {out.room(size), size}));
}

void Input::read_exactly_at(ByteRange range, Bytes& out) const {
  read_at(range.begin, range.size(), out);
  check();
  if (out.size() < range.size()) throw Error(kPartIsLost);
}

void Input::read_some(Bytes& out, std::size_t size) {
  for (std::size_t done = 0; done < size && !exhausted();) {
    const std::string_view ready = window().substr(0, size - done);
    append(out, ready);
    consume(ready.size());
    done += ready.size();
    if (done == size || ended_ || (done > 0 && stalled())) return;
    if (size - done < kSmallestRead) {
      fill();
    } else {
      const std::size_t count = read_source(out, size - done);
      done += count;
      offset_ += count;
    }
  }
}

// Reads in steps, so that a bogus size in a file cannot cause a huge allocation.
void Input::read_all(Bytes& out, std::size_t size) {
  constexpr std::size_t kStep = std::size_t{1} << 20;
  const std::size_t start = out.size();
  while (out.size() - start < size && !exhausted()) {
    read_some(out, std::min(kStep, size - (out.size() - start)));
  }
}

void Input::put_back(std::string_view tail) {
  examined_ = examined();
  offset_ -= tail.size();
  if (!window().empty() && tail.size() <= used_) {
    used_ -= tail.size();
    return;
  }
  const std::string rest(window());
  ahead_.clear();
  used_ = 0;
  append(ahead_, tail);
  append(ahead_, rest);
}

void Input::throw_if_failed() const {
  if (!error_) return;
  if (error_->bad_data) throw BadData(error_->cause);
  throw Error(error_->cause);
}

}  // namespace nimsum
