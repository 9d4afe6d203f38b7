#pragma once

#include <sys/types.h>

#include <initializer_list>
#include <string>
#include <vector>

namespace nimsum {

// Starts a program of the PATH, with these descriptors as its standard input, output and error,
// and perhaps one more as its descriptor 3. It leads a process group of its own, and is killed when
// the calling thread ends, however that comes about. Gives its id, or else -1 with the cause in
// errno.
pid_t start_process(std::vector<std::string> command, std::initializer_list<int> streams);

}  // namespace nimsum
