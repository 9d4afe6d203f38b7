// Runs commands as a user would, in a temporary folder with the program on the path.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace nimsum::test {

struct Outcome {
  int code = 0;
  std::string out;
  std::string err;

  friend std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit " << outcome.code << "\nout: " << outcome.out.substr(0, 2000)
                  << "\nerr: " << outcome.err.substr(0, 2000);
  }
};

std::filesystem::path source_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);

class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  // With bash. A command that hangs is ended after some minutes, with exit code 124.
  [[nodiscard]] Outcome run(const std::string& command, const std::string& input = "") const;
  // The standard output of a command that must succeed. Throws if it does not.
  // NOLINTNEXTLINE(modernize-use-nodiscard): some commands only set things up.
  std::string output(const std::string& command, const std::string& input = "") const;

  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace nimsum::test
