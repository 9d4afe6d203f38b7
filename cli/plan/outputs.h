// Where a command writes, and in what format. Every command gets its outputs here, so that a file
// holds what its name says and never replaces an input.
#pragma once

#include "cli/flags/command.h"
#include "cli/system/paths.h"

namespace nimsum {

// One file, or one for each input.
class Output {
 public:
  Output(const Format& format, PathPattern pattern, Files& files)
      : format_(format), pattern_(std::move(pattern)), files_(files) {}

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] bool is_text() const { return format_.rows == RowSyntax::templates; }
  [[nodiscard]] bool per_input() const { return pattern_.per_input(); }

  // The sink takes what the format's own writers produce. Throws Error.
  [[nodiscard]] std::unique_ptr<Sink> open(const std::string& input = {}) const;
  // The sink takes whole JSON Lines, and converts them. A table begins with these columns, whose
  // names differ in more than letter case.
  [[nodiscard]] std::unique_ptr<Sink> open_rows(const std::vector<std::string>& columns,
                                                const std::string& input = {}) const;

 private:
  const Format& format_;
  PathPattern pattern_;
  Files& files_;
};

// Plans the outputs of one command. Each member throws Error for a format that cannot be written,
// and for a path that leads to an input or to an earlier output.
class Outputs {
 public:
  // `inputs` hold the games. The script and other files that flags name are protected too.
  Outputs(const Flags& flags, Files& files, std::vector<std::string> inputs);

  // The output that the flag names, where {stem} may stand for each input.
  Output per_input(Flag flag, Writes writes);
  // The same without {stem}. It goes to `otherwise` if the flag is absent.
  Output single(Flag flag, Writes writes, std::string_view otherwise = "-");
  // One of several files that the flag's value stands for.
  Output at(const std::string& path, Flag flag, Writes writes);
  // For a file whose name and contents a judge's protocol dictates.
  void reserve(const std::string& path) { guard_.add_output(path); }

 private:
  const Flags& flags_;
  Files& files_;
  std::vector<std::string> inputs_;
  OutputGuard guard_;
};

}  // namespace nimsum
