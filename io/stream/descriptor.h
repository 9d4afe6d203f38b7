#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "io/base/error.h"

namespace nimsum {

// Owns a file descriptor. A negative number means none.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() { close(); }

  [[nodiscard]] int get() const { return number_; }

  // Returns false if closing fails, which is how the system reports a delayed write error.
  bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

struct Pipe {
  static Pipe open() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  Descriptor reading;
  Descriptor writing;
};

}  // namespace nimsum
