#include "cli/system/console.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/base/format.h"
#include "io/base/escape.h"
#include "io/stream/sink.h"

namespace nimsum {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

void write_error_stream(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void write_output_stream(std::string_view text) {
  write_all(STDOUT_FILENO, text, "standard output");
}

// /dev/null is opened in the opposite direction, so that using the stream still fails as it would
// if it were closed.
void reserve_closed_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) == -1)
      ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

Console::Console(Mode mode)
    : mode_(mode), has_bar_(mode == Mode::normal && ::isatty(STDERR_FILENO) != 0) {}

void Console::message(std::string_view text) {
  clear_progress();
  write_error_stream(str::format("nimsum: {}\n", without_controls(text)));
}

void Console::remark(std::string_view text) {
  if (mode_ == Mode::normal) message(str::format("note: {}", text));
}

void Console::note(std::string_view text) {
  remark(text);
  const std::lock_guard lock(mutex_);
  if (mode_ == Mode::recording) notes_.emplace_back(text);
}

void Console::progress(std::uint64_t done, std::uint64_t total, std::string_view unit,
                       std::uint64_t count) {
  constexpr std::size_t kWidth = 24;
  if (!has_bar_) return;
  const std::lock_guard lock(mutex_);
  if (seconds() < next_bar_) return;
  next_bar_ = seconds() + 0.1;
  bar_shown_ = true;
  std::string bar = str::format("{:.1f} MB", static_cast<double>(done) / 1e6);
  if (total > 0) {
    const double share = std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
    const std::string filled(static_cast<std::size_t>(share * kWidth), '#');
    bar = str::format("[{:.<{}}] {:3.0f}%", filled, kWidth, 100 * share);
  }
  write_error_stream(str::format("{}{}  {} {}", kEraseLine, bar, count, unit));
}

void Console::clear_progress() {
  if (!has_bar_) return;
  const std::lock_guard lock(mutex_);
  if (std::exchange(bar_shown_, false)) write_error_stream(kEraseLine);
}

double Console::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace nimsum
