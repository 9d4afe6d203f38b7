// Chooses where a command writes, and in what format. Every command gets its outputs here, so that
// a file's format matches its name and no output overwrites an input.
#pragma once

#include "cli/flags/command.h"
#include "cli/system/paths.h"

namespace nimsum {

// A planned output and its format: either one file, or one file for each input.
class Output {
 public:
  Output(const Format& format, PathPattern pattern, Files& files)
      : format_(format), pattern_(std::move(pattern)), files_(files) {}

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] bool is_text() const { return format_.rows == RowSyntax::templates; }
  [[nodiscard]] bool per_input() const { return pattern_.per_input(); }

  // Opens a sink for the output of the format's own writers. `input` fills in {stem}. Throws Error.
  [[nodiscard]] std::unique_ptr<Sink> open(const std::string& input = {}) const;
  // Opens a sink that accepts whole rows of JSON Lines and converts them to the output's format. In
  // a table, `columns` come first. Their names must differ in more than letter case.
  [[nodiscard]] std::unique_ptr<Sink> open_rows(const std::vector<std::string>& columns,
                                                const std::string& input = {}) const;

 private:
  const Format& format_;
  PathPattern pattern_;
  Files& files_;
};

// Plans the outputs of one command. The member functions throw Error if the format cannot be
// written, or if the path refers to an input or to an earlier output.
class Outputs {
 public:
  // `inputs` are the files of games. The script, and the files of --exclude and --answers, are also
  // protected from being overwritten.
  Outputs(const Flags& flags, Files& files, std::vector<std::string> inputs);

  // Plans the output that the flag names. If its path has {stem}, each input gets its own file.
  Output per_input(Flag flag, OutputKind writes);
  // Plans an output whose path must not have {stem}. The path is `otherwise` if the flag is absent.
  Output single(Flag flag, OutputKind writes, std::string_view otherwise = "-");
  // Plans an output at a path that the caller derived from the flag, such as the file for one seed.
  Output at(const std::string& path, Flag flag, OutputKind writes);
  // Checks and reserves a path without choosing a format, as for a judge's feedback file.
  void reserve(const std::string& path) { guard_.add_output(path); }

 private:
  const Flags& flags_;
  Files& files_;
  std::vector<std::string> inputs_;
  OutputGuard guard_;
};

}  // namespace nimsum
