#include "cli/plan/outputs.h"

#include <algorithm>

#include "cli/flags/choices.h"
#include "cli/plan/values.h"
#include "io/base/ascii.h"
#include "io/formats/formats.h"

namespace nimsum {
namespace {

// Well-known formats that no command writes under -o. Text under such a name would mislead.
constexpr std::string_view kForeignEndings =
    "xlsx xlsm xlsb xls ods numbers arrow arrows feather ipc orc avro npz pkl pickle pt "
    "safetensors tfrecord h5 hdf5 mat rds rdata dta sav db sqlite sqlite3 duckdb msgpack bson cbor "
    "xml yaml yml toml html htm pdf docx svg png jpg jpeg gif xz lzma bz2 lz4 br zip 7z rar tar "
    "tgz";

bool is_known_format(std::string_view ending) {
  return std::ranges::count(formats(), ending, &Format::name) > 0 ||
         std::ranges::count(split_words(kForeignEndings, " "), ending) > 0;
}

// In `grade`, --json is for the summary and --to for the report.
const Format* format_by_flags(const Flags& flags, Flag flag, Writes writes) {
  const bool json = flag == Flag::output && flags.has(Flag::json);
  const std::optional<std::string_view> name =
      writes == Writes::summary ? std::nullopt : read_choice(flags, Flag::to, writes);
  if (json && name.value_or("jsonl") != "jsonl")
    throw Error("--json means --to jsonl, and another --to is given");
  return json || name ? &format_named(name.value_or("jsonl")) : nullptr;
}

const Format& format_by_ending(std::string_view path, Flag flag, Writes writes) {
  std::string ending = ending_of(path);
  if (ending == "ndjson") ending = "jsonl";
  if (ending == "pq") ending = "parquet";
  // Results in text have tabs between their values.
  if (ending == "tsv" && writes == Writes::results) return text_format();
  std::vector<std::string_view> offered = choices_of(Flag::to, writes);
  if (std::ranges::count(offered, ending) > 0) return format_named(ending);
  if (!is_known_format(ending)) return format_named(offered[0]);
  throw Error(str::format("{}: {} cannot be written as .{}; the formats for that are {}",
                          flag == Flag::output ? "-o" : name_of(flag),
                          writes == Writes::games     ? "games"
                          : writes == Writes::summary ? "a summary"
                                                      : "results",
                          ending, listed(offered)));
}

const Format& format_of_output(const Flags& flags, std::string_view path, Flag flag,
                               Writes writes) {
  if (writes != Writes::picture) {
    const Format* chosen = format_by_flags(flags, flag, writes);
    return chosen != nullptr ? *chosen : format_by_ending(path, flag, writes);
  }
  if (const std::string ending = ending_of(path); !ending.empty() && ending != "svg")
    throw Error(str::format("--plot: the picture is SVG, and cannot be written as .{}", ending));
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

Output Outputs::per_input(Flag flag, Writes writes) {
  const std::string_view path = flags_.get(flag).value_or("-");
  const PathPattern pattern(path);
  const Format& format = format_of_output(flags_, path, flag, writes);
  for (const std::string& each : pattern.paths_for(inputs_)) reserve(each);
  return {format, pattern, files_};
}

Output Outputs::single(Flag flag, Writes writes, std::string_view otherwise) {
  return at(std::string(flags_.get(flag).value_or(otherwise)), flag, writes);
}

Output Outputs::at(const std::string& path, Flag flag, Writes writes) {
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
