// round_trips FILE COMMAND...: sends the command each line of the file, and waits for a line in
// return before it sends the next. Standard error gets the seconds that this took.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace {

bool round_trip(const std::string& line, int to, int from) {
  if (write(to, line.data(), line.size()) < 0) return false;
  std::array<char, 4096> reply;
  for (ssize_t count = 0; (count = read(from, reply.data(), reply.size())) > 0;) {
    if (reply[count - 1] == '\n') return true;
  }
  return false;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::vector<std::string> lines;
  std::ifstream file(argv[1]);
  for (std::string line; std::getline(file, line);) lines.push_back(line + '\n');

  std::array<int, 2> to{};
  std::array<int, 2> from{};
  if (lines.empty() || pipe(to.data()) != 0 || pipe(from.data()) != 0) return 1;
  if (fork() == 0) {
    dup2(to[0], STDIN_FILENO);
    dup2(from[1], STDOUT_FILENO);
    close(to[1]);
    execvp(argv[2], argv + 2);
    return 1;
  }
  close(from[1]);

  if (!round_trip(lines[0], to[1], from[0])) return 1;  // starting up is not timed
  const auto start = std::chrono::steady_clock::now();
  for (const std::string& line : lines) {
    if (!round_trip(line, to[1], from[0])) return 1;
  }
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  close(to[1]);
  wait(nullptr);
  std::fprintf(stderr, "%f\n", spent.count());
}
