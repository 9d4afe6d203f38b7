#pragma once

#include <fcntl.h>
#include <array>

#include "io/base/error.h"
#include "io/stream/descriptor.h"

namespace nimsum {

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
