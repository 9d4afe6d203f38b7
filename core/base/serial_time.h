// Measures serial time: the time that threads spend in the pipeline's ordered steps or holding a
// common lock. It limits the speedup from more cores (Amdahl's law). Only the benchmark enables the
// measurement.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <utility>

namespace nimsum {

class SerialTime {
 public:
  // Must be called before any thread starts.
  static void enable() { enabled = true; }
  // Returns the serial time of this thread and of all threads that have exited.
  static std::chrono::nanoseconds total() { return std::chrono::nanoseconds(all + own.total); }

  // Starts or stops counting this thread's time as serial. Returns the previous setting.
  static bool count(bool serial) {
    if (!enabled || serial == own.serial) return serial;
    const std::int64_t now =
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
    own.total += serial ? -now : now;
    return std::exchange(own.serial, serial);
  }

 private:
  // Each thread sums its own time, so that measuring adds no contention.
  struct ThreadTime {
    ~ThreadTime() { all += total; }
    bool serial;
    std::int64_t total;
  };

  static inline bool enabled = false;
  static inline std::atomic<std::int64_t> all = 0;
  static inline thread_local ThreadTime own{};
};

// Counts the time spent in a scope as serial, or excludes it if `kSerial` is false. Scopes may
// nest.
template <bool kSerial>
class SerialTimeScope {
 public:
  SerialTimeScope() : outer_(SerialTime::count(kSerial)) {}
  SerialTimeScope(const SerialTimeScope&) = delete;
  SerialTimeScope& operator=(const SerialTimeScope&) = delete;
  ~SerialTimeScope() { SerialTime::count(outer_); }

 private:
  bool outer_;
};

using TimedAsSerial = SerialTimeScope<true>;
using ExcludedFromSerialTime = SerialTimeScope<false>;

}  // namespace nimsum
