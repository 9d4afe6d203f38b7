#pragma once

#include <sys/types.h>

#include <initializer_list>
#include <string>
#include <vector>

namespace nimsum {

// Starts a program found on the PATH. `streams` become its standard input, output and error, and
// optionally its descriptor 3. The child leads its own process group, and is killed when the
// calling thread exits for any reason. Returns its process id, or -1 with errno set.
pid_t start_process(std::vector<std::string> command, std::initializer_list<int> streams);

}  // namespace nimsum
