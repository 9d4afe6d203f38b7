// The checker protocols of online judges: which arguments a checker gets, and how it reports.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace nimsum {

inline constexpr int kKattisAccepts = 42;
inline constexpr int kKattisRejects = 43;

enum class Outcome : std::uint8_t { accepted, wrong_answer, wrong_format, judge_failure };

// The paths and options that a judge passes to the checker.
struct CheckerCall {
  std::string input;
  std::string output;
  std::string answer;        // the jury's answer, or empty
  std::string message_file;  // the file that the protocol writes its message to, or empty
  bool case_sensitive = false;
};

class Protocol {
 public:
  virtual ~Protocol() = default;

  // `xml` is whether testlib's -appes was given. Throws Error for the wrong number of arguments.
  virtual CheckerCall read_arguments(std::span<const std::string> arguments, bool xml) = 0;
  // Reports the outcome to the judge, and returns the exit code. Throws Error if the message cannot
  // be written.
  virtual int report(Outcome outcome, std::string_view message) = 0;
};

// `name` must be testlib, kattis or cms.
std::unique_ptr<Protocol> make_protocol(std::string_view name);

}  // namespace nimsum
