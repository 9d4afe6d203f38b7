#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

namespace nimsum {

// Threads that help the calling one, and are joined on destruction.
class HelperThreads {
 public:
  // Brings the threads to `wanted`, or to the cores this process may use. Where the system has no
  // more to give, the work is done by fewer. `work` must not throw.
  void start(std::optional<std::size_t> wanted, const std::function<void()>& work);

 private:
  std::vector<std::jthread> threads_;
};

}  // namespace nimsum
