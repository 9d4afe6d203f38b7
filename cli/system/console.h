#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

// Writes messages, notes (warnings) and the progress bar to standard error. Thread-safe.
class Console {
 public:
  enum class Mode : std::uint8_t {
    normal,
    quiet,      // no notes and no bar
    recording,  // no bar, and notes are stored instead of shown
  };

  explicit Console(Mode mode);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_progress(); }

  // Prints one line, prefixed with the program's name.
  void message(std::string_view text);
  void note(std::string_view text);
  // Prints a note that does not concern the input's validity. Unlike `note`, it is never recorded.
  void remark(std::string_view text);
  [[nodiscard]] const std::vector<std::string>& recorded_notes() const { return notes_; }

  // Draws the progress bar, if standard error is a terminal and a second has passed. `total` is 0
  // if it is unknown.
  void progress(std::uint64_t done, std::uint64_t total, std::string_view unit,
                std::uint64_t count);
  void clear_progress();
  // Disables the bar, which would overwrite input that the user types. Must not be called while
  // other threads use the console.
  void hide_progress() { has_bar_ = false; }

  [[nodiscard]] double seconds() const;

 private:
  Mode mode_;
  bool has_bar_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  double next_bar_ = 1;
  bool bar_shown_ = false;
  std::vector<std::string> notes_;
};

// Opens /dev/null on any of descriptors 0, 1 and 2 that is closed. Otherwise the next file opened
// would get that descriptor, and be used as standard input, output or error.
void reserve_closed_standard_streams();

// Does not allocate. Write errors are ignored, since there is nowhere left to report them.
void write_error_stream(std::string_view text);
// Throws Error.
void write_output_stream(std::string_view text);

}  // namespace nimsum
