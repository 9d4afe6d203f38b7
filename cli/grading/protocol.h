// How online judges call a checker, and how they expect to hear from it.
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

struct Call {
  std::string input;
  std::string output;
  std::string answer;        // the jury's, if there is one
  std::string message_file;  // that the protocol writes, or empty
  bool case_sensitive = false;
};

class Protocol {
 public:
  virtual ~Protocol() = default;

  // `xml` is for testlib's -appes. Throws Error for the wrong number of arguments.
  virtual Call read_arguments(std::span<const std::string> arguments, bool xml) = 0;
  // Gives the exit code. Throws Error if the message cannot be left where it belongs.
  virtual int report(Outcome outcome, std::string_view message) = 0;
};

// The name is testlib, kattis or cms.
std::unique_ptr<Protocol> make_protocol(std::string_view name);

}  // namespace nimsum
