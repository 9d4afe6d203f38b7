#include "tests/support/shell.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace nimsum::test {

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(NIMSUM_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

Shell::Shell() {
  std::string name = std::filesystem::temp_directory_path() / "nimsum-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  std::filesystem::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Outcome Shell::run(const std::string& command, const std::string& input) const {
  write("../in", input);
  write("../script",
        "export PATH='" NIMSUM_BINARY_DIR ":" NIMSUM_BINARY_DIR "/cli:" NIMSUM_BINARY_DIR
        "/tests':$PATH SOURCE='" NIMSUM_SOURCE_DIR "'\ncd '" +
            root_.string() + "/work'\nexec <../in >../out 2>../err\n" + command + "\n");
  std::array<std::string, 4> words{"timeout", "300", "bash", root_ / "script"};
  std::array<char*, 5> argv{words[0].data(), words[1].data(), words[2].data(), words[3].data(),
                            nullptr};
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, argv[0], nullptr, nullptr, argv.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child) {
    throw std::runtime_error("cannot run bash");
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

std::string Shell::output(const std::string& command, const std::string& input) const {
  const Outcome outcome = run("set -eo pipefail\n" + command, input);
  if (outcome.code == 0) return outcome.out;
  std::ostringstream message;
  message << command << '\n' << outcome;
  throw std::runtime_error(message.str());
}

void Shell::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(root_ / "work" / name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const { return read_file(root_ / "work" / name); }

}  // namespace nimsum::test
