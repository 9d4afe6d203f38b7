#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

namespace nimsum {

// `wanted`, or else the cores that this process may use.
std::size_t thread_count(std::optional<std::size_t> wanted);

// Threads that help the calling one, and are joined on destruction.
class HelperThreads {
 public:
  // Brings the threads to `thread_count(wanted)`. Where the system has no
  // more to give, the work is done by fewer. `work` must not throw.
  void start(std::optional<std::size_t> wanted, const std::function<void()>& work);
  void join() { threads_.clear(); }

 private:
  std::vector<std::jthread> threads_;
};

}  // namespace nimsum
