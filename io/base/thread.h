#pragma once

#include <functional>
#include <thread>

namespace nimsum {

// Starts a thread on another core than the caller's, if there is one. Throws std::system_error.
std::jthread start_thread(const std::function<void()>& work);

}  // namespace nimsum
