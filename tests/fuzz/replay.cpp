// Runs a fuzz target on each file of a folder. A fault ends the program.
#include <iostream>

#include "tests/fuzz/fuzz.h"
#include "tests/support/shell.h"

int main(int argc, char** argv) {
  std::size_t count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[argc - 1])) {
    std::cerr << entry.path() << '\n';
    const std::string bytes = nimsum::test::read_file(entry.path());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    ++count;
  }
  return count > 0 ? 0 : 1;
}
