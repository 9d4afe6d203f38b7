#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

namespace nimsum {

// Starts a program of the PATH, with these descriptors as its standard input, output and error. It
// leads a process group of its own, and is killed when the calling thread ends, however that comes
// about. Gives its id, or else -1 with the cause in errno.
pid_t start_process(std::vector<std::string> command, std::array<int, 3> streams);

}  // namespace nimsum
