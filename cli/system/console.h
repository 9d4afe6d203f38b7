#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

// Standard error: messages, notes and the progress bar. Safe to use from any thread.
class Console {
 public:
  enum class Mode : std::uint8_t {
    normal,
    quiet,      // no notes and no bar
    recording,  // no bar, and notes are kept instead of shown
  };

  explicit Console(Mode mode);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_progress(); }

  // One line, led by the program's name.
  void message(std::string_view text);
  void note(std::string_view text);
  // A note that casts no doubt on the input, and so is never recorded.
  void remark(std::string_view text);
  [[nodiscard]] const std::vector<std::string>& recorded_notes() const { return notes_; }

  // Shows on a terminal, after a second. A `total` of 0 is unknown.
  void progress(std::uint64_t done, std::uint64_t total, std::string_view unit,
                std::uint64_t count);
  void clear_progress();
  // For input that is typed, which a bar would overwrite. Not to be called while threads run.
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

// If the program was started with one closed, the next file to be opened would take its place, and
// get its messages or be read in its stead.
void hold_closed_standard_streams();

// Does not allocate. If it fails, nobody is left to tell.
void write_error_stream(std::string_view text);
// Throws Error.
void write_output_stream(std::string_view text);

}  // namespace nimsum
