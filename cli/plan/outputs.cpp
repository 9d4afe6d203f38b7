#include "cli/plan/outputs.h"

#include <algorithm>

#include "cli/flags/choices.h"
#include "cli/plan/values.h"
#include "io/base/ascii.h"
#include "io/formats/formats.h"

namespace nimsum {
namespace {

// Extensions of well-known formats that nimsum cannot write. They are rejected, because a text file
// with such a name would be misleading.
constexpr std::string_view kUnsupportedExtensions =
    "xlsx xlsm xlsb xls ods numbers arrow arrows feather ipc orc avro npz pkl pickle pt "
    "safetensors tfrecord h5 hdf5 mat rds rdata dta sav db sqlite sqlite3 duckdb msgpack bson cbor "
    "xml yaml yml toml html htm pdf docx svg png jpg jpeg gif xz lzma bz2 lz4 br zip 7z rar tar "
    "tgz";

bool is_known_format(std::string_view extension) {
  return std::ranges::count(formats(), extension, &Format::name) > 0 ||
         std::ranges::count(split_words(kUnsupportedExtensions, " "), extension) > 0;
}

// Returns the format that --json or --to selects, or null if neither applies. In `grade`, --json
// applies to the summary and --to applies to the report.
const Format* format_by_flags(const Flags& flags, Flag flag, OutputKind writes) {
  const bool json = flag == Flag::output && flags.has(Flag::json);
  const std::optional<std::string_view> name =
      writes == OutputKind::summary ? std::nullopt : read_choice(flags, Flag::to, writes);
  if (json && name.value_or("jsonl") != "jsonl")
    throw Error("--json means --to jsonl, and another --to is given");
  return json || name ? &format_named(name.value_or("jsonl")) : nullptr;
}

const Format& format_by_extension(std::string_view path, Flag flag, OutputKind writes) {
  std::string extension = extension_of(path);
  if (extension == "ndjson") extension = "jsonl";
  if (extension == "pq") extension = "parquet";
  // Results in the text format are already tab-separated.
  if (extension == "tsv" && writes == OutputKind::results) return text_format();
  std::vector<std::string_view> offered = choices_of(Flag::to, writes);
  if (std::ranges::count(offered, extension) > 0) return format_named(extension);
  if (!is_known_format(extension)) return format_named(offered[0]);
  throw Error(str::format("{}: {} cannot be written as .{}; the formats for that are {}",
                          flag == Flag::output ? "-o" : name_of(flag),
                          writes == OutputKind::games     ? "games"
                          : writes == OutputKind::summary ? "a summary"
                                                          : "results",
                          extension, listed(offered)));
}

const Format& format_of_output(const Flags& flags, std::string_view path, Flag flag,
                               OutputKind writes) {
  if (writes != OutputKind::picture) {
    const Format* chosen = format_by_flags(flags, flag, writes);
    return chosen != nullptr ? *chosen : format_by_extension(path, flag, writes);
  }
  if (const std::string extension = extension_of(path); !extension.empty() && extension != "svg")
    throw Error(str::format("--plot: the picture is SVG, and cannot be written as .{}", extension));
  return text_format();
}

std::vector<std::string> all_files_read(const Flags& flags, std::span<const std::string> inputs) {
  std::vector<std::string> paths(inputs.begin(), inputs.end());
  for (const Flag flag : {Flag::script, Flag::exclude})
    paths.insert(paths.end(), flags.all(flag).begin(), flags.all(flag).end());
  if (const auto answers = flags.get(Flag::answers))
    std::ranges::move(PathPattern(*answers).paths_for(inputs), std::back_inserter(paths));
  return paths;
}

}  // namespace

std::unique_ptr<Sink> Output::open(const std::string& input) const {
  return files_.create(pattern_.path_for(input), format_);
}

std::unique_ptr<Sink> Output::open_rows(const std::vector<std::string>& columns,
                                        const std::string& input) const {
  return format_.write_rows(open(input), columns);
}

Outputs::Outputs(const Flags& flags, Files& files, std::vector<std::string> inputs)
    : flags_(flags),
      files_(files),
      inputs_(std::move(inputs)),
      guard_(all_files_read(flags, inputs_)) {}

Output Outputs::per_input(Flag flag, OutputKind writes) {
  const std::string_view path = flags_.get(flag).value_or("-");
  const PathPattern pattern(path);
  const Format& format = format_of_output(flags_, path, flag, writes);
  for (const std::string& each : pattern.paths_for(inputs_)) reserve(each);
  return {format, pattern, files_};
}

Output Outputs::single(Flag flag, OutputKind writes, std::string_view otherwise) {
  return at(std::string(flags_.get(flag).value_or(otherwise)), flag, writes);
}

Output Outputs::at(const std::string& path, Flag flag, OutputKind writes) {
  const PathPattern pattern(path);
  if (pattern.per_input()) {
    throw Error(str::format("{}: {{stem}} has no meaning, since this is not written for each input",
                            flag == Flag::output ? "-o" : name_of(flag)));
  }
  const Format& format = format_of_output(flags_, path, flag, writes);
  reserve(path);
  return {format, pattern, files_};
}

}  // namespace nimsum
