#include "cli/grading/protocol.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "cli/system/console.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/stream/sink.h"

namespace nimsum {
namespace {

// Writes in place, without a temporary file, because a judge's sandbox may let the checker write to
// this file but not to its directory.
void write_file(const std::string& path, std::string_view text) {
  open_in_place(path)->write(text);
}

std::string as_xml(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view("&<>\"").find(c) != std::string_view::npos;
    escaped += special ? str::format("&#{};", int{c}) : std::string(1, is_ascii(c) ? c : '?');
  }
  return escaped;
}

// Removes testlib's --testset and --group, with their values. When a wrapper script puts `--`
// before the judge's arguments, these flags arrive as positional arguments.
std::vector<std::string> without_testlib_flags(std::span<const std::string> words) {
  std::vector<std::string> paths;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "--testset" || words[i] == "--group") {
      ++i;
    } else {
      paths.push_back(words[i]);
    }
  }
  return paths;
}

class Testlib final : public Protocol {
 public:
  CheckerCall read_arguments(std::span<const std::string> words, bool xml) override {
    const std::vector<std::string> paths = without_testlib_flags(words);
    const std::span<const std::string> arguments = paths;
    if (arguments.size() < 2 || arguments.size() > 4) {
      throw Error("the arguments are INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    }
    xml_ = xml;
    if (arguments.size() > 3) report_ = arguments[3];
    return {arguments[0], arguments[1], arguments.size() > 2 ? arguments[2] : "", report_};
  }

  int report(Outcome outcome, std::string_view message) override {
    struct Ending {
      Outcome outcome;
      int code;
      std::string_view lead;
      std::string_view in_xml;
    };
    constexpr auto kEndings = std::to_array<Ending>({
        {Outcome::accepted, 0, "ok", "accepted"},
        {Outcome::wrong_answer, 1, "wrong answer", "wrong-answer"},
        {Outcome::wrong_format, 2, "wrong output format", "presentation-error"},
        {Outcome::judge_failure, 3, "FAIL", "fail"},
    });
    const Ending& ending = *std::ranges::find(kEndings, outcome, &Ending::outcome);
    if (!report_.empty()) {
      write_file(report_, !xml_ ? str::format("{}\n", message)
                                : str::format(R"(<?xml version="1.0" encoding="windows-1251"?>)"
                                              "<result outcome = \"{}\">{}</result>\n",
                                              ending.in_xml, as_xml(message)));
    }
    write_error_stream(str::format("{} {}\n", ending.lead, message));
    return ending.code;
  }

 private:
  std::string report_;
  bool xml_ = false;
};

class Kattis final : public Protocol {
 public:
  CheckerCall read_arguments(std::span<const std::string> arguments, bool /*xml*/) override {
    if (arguments.size() < 3) throw Error("the arguments are INPUT ANSWER FEEDBACK_DIR [WORD...]");
    message_path_ = arguments[2] + "/judgemessage.txt";
    return {arguments[0], "-", arguments[1], message_path_,
            std::count(arguments.begin() + 3, arguments.end(), "case_sensitive") > 0};
  }

  int report(Outcome outcome, std::string_view message) override {
    if (!message_path_.empty()) write_file(message_path_, str::format("{}\n", message));
    if (outcome != Outcome::judge_failure)
      return outcome == Outcome::accepted ? kKattisAccepts : kKattisRejects;
    write_error_stream(str::format("nimsum: {}\n", message));
    return 2;
  }

 private:
  std::string message_path_;
};

class Cms final : public Protocol {
 public:
  CheckerCall read_arguments(std::span<const std::string> arguments, bool /*xml*/) override {
    if (arguments.size() < 3) throw Error("the arguments are INPUT ANSWER OUTPUT");
    return {arguments[0], arguments[2], arguments[1]};
  }

  int report(Outcome outcome, std::string_view message) override {
    if (outcome != Outcome::judge_failure) {
      write_output_stream(outcome == Outcome::accepted ? "1.0\n" : "0.0\n");
      // CMS shows the first line to the contestant. It is a stock phrase, because `message` could
      // reveal a secret test.
      write_error_stream(outcome == Outcome::accepted ? "translate:success\n"
                                                      : "translate:wrong\n");
    }
    const bool failed = outcome == Outcome::judge_failure;
    write_error_stream(str::format("{}{}\n", failed ? "" : "ADMIN_MESSAGE: ", message));
    return failed ? 2 : 0;
  }
};

}  // namespace

std::unique_ptr<Protocol> make_protocol(std::string_view name) {
  if (name == "kattis") return std::make_unique<Kattis>();
  if (name == "cms") return std::make_unique<Cms>();
  assert(name == "testlib");
  return std::make_unique<Testlib>();
}

}  // namespace nimsum
