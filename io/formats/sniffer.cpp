#include "io/formats/sniffer.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/location.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/formats.h"

namespace nimsum {
namespace {

struct ForeignFormat {
  std::string_view magic;
  std::string_view name;
  std::string_view remedy;
};

constexpr std::string_view kUnzip =
    "pipe `unzip -p FILE MEMBER` into it for .zip and .npz, `xlsx2csv FILE` for .xlsx, or "
    "`inspect log dump FILE` for .eval";

constexpr auto kForeignFormats = std::to_array<ForeignFormat>({
    {"\xFD\x37zXZ", "xz", "pipe `xz -dc FILE` into it"},
    {"PK\x03\x04", "a zip archive", kUnzip},
    {"PK\x05\x06", "a zip archive", kUnzip},
    {"BZh", "bzip2", "pipe `bzip2 -dc FILE` into it"},
    {"\x04\x22\x4D\x18", "LZ4", "pipe `lz4 -dc FILE` into it"},
    {"7z\xBC\xAF", "a 7z archive", "pipe `7z e -so FILE` into it"},
    {"\xD0\xCF\x11\xE0", "an old Excel file", "pipe `xls2csv FILE` into it"},
});

bool begins_like_a_number(std::string_view text) {
  for (std::size_t marks = 0; marks < 4 && !text.empty(); ++marks) {
    const Char next = first_char(text);
    const char first = ascii_form(next.code);
    if (is_digit(first)) return true;
    if (std::string_view("+-.([,;").find(first) == std::string_view::npos) return false;
    text = trimmed(text.substr(next.length));
  }
  return false;
}

// Whether the line may be a title above the data. A line that is mostly numbers is not one, even if
// it begins with a word: it is reported as a bad game instead.
bool could_be_title(std::string_view line) {
  const auto is_binary = [](char c) { return is_ascii(c) && c < ' ' && !is_ascii_space(c); };
  if (begins_like_a_number(line) || std::ranges::any_of(line, is_binary)) return false;
  const std::vector<std::string_view> words = split_words(line, " \t,;");
  const auto numbers = std::ranges::count_if(words, [](std::string_view word) {
    return read_number(word, NumberSyntax::text) || is_missing_value(word);
  });
  return 2 * static_cast<std::size_t>(numbers) <= words.size();
}

std::unique_ptr<Dialect> ask_formats(Probe& probe, Evidence wanted) {
  probe.wanted = wanted;
  const std::span<const Format> asked =
      probe.forced() ? std::span(probe.options.shape.format, 1) : formats();
  for (std::size_t i = asked.size(); i-- > 0;) {
    const Format& format = asked[i];
    const bool is_alias = i > 0 && asked[i - 1].sniff == format.sniff;
    if (is_alias) continue;
    if (std::unique_ptr<Dialect> dialect = format.sniff(probe)) {
      dialect->format = &format;
      return dialect;
    }
  }
  return nullptr;
}

// Skips titles, comments and blank lines until a format recognizes a line.
std::unique_ptr<Dialect> skip_to_data(Probe& probe) {
  Head& head = probe.head;

  for (probe.line = head.line_after(head.start()); !probe.line.empty();
       probe.line = head.line_after(probe.line)) {
    const std::string_view line = trimmed(probe.line);
    if (line.empty()) continue;
    if (line.starts_with('#')) probe.comments.push_back(probe.line);
    const std::optional<std::string_view> separator = separator_named_by(line);
    if (separator) probe.separator_hint = *separator;
    if (separator || is_empty_row(line) || line.starts_with('#')) continue;
    if (auto dialect = ask_formats(probe, Evidence::proof)) return dialect;
    // An empty list holds no games in any format.
    if (line == "[]" && trimmed(head.rest_from(line)) == line) continue;
    if (!could_be_title(line)) break;
    probe.titles.push_back(probe.line);
    probe.comments.clear();
  }
  std::unique_ptr<Dialect> dialect = ask_formats(probe, Evidence::guess);
  assert(dialect != nullptr);
  return dialect;
}

void note_titles(const Probe& probe, Dialect& dialect) {
  const auto titles = std::ranges::count_if(probe.titles, [&](std::string_view title) {
    return probe.head.offset_of(title) < dialect.top;
  });
  if (titles == 0) return;
  const std::string_view first = probe.titles[0];
  dialect.notes.insert(
      dialect.notes.begin(),
      {str::format(
           "skipped {} above the data, from {}; begin a line with # to skip it without this note",
           counted(titles, "title line"), quote(trimmed(first))),
       probe.head.location_of(first)});
}

// Throws Error if the user asked for an extra column. Called for formats without named fields.
void refuse_extra_columns(const FieldPaths& paths, const Format& format) {
  for (const Field field : {Field::extra, Field::extra_json}) {
    for (const FieldPath& source : paths.of(field)) {
      if (source.assigned())
        throw Error(
            str::format("{} needs JSON or CSV, and this is {}", source.named_by, format.name));
    }
  }
}

}  // namespace

void refuse_foreign_formats(Head& head) {
  for (const auto& [magic, name, remedy] : kForeignFormats) {
    if (!head.starts_with(magic)) continue;
    throw BadData(str::format("this is {}, which nimsum does not read; {}", name, remedy),
                  Location::byte(0));
  }
}

std::optional<std::string_view> separator_named_by(std::string_view line) {
  if (line.size() > 5 || !equal_ignoring_case(line.substr(0, 4), "sep=")) return std::nullopt;
  return line.substr(4);
}

void advance_to_data(Input& input, Head& head, Dialect& dialect) {
  dialect.start = Location{} + distance_of(head.first(dialect.data));
  input.consume(dialect.data);
  dialect.narrow_floats = input.narrow_floats();
}

std::unique_ptr<Dialect> sniff(Input& input, const ReadOptions& options) {
  if (input.peek(1).empty()) input.throw_if_failed();
  Head head(input);
  Probe probe{head, options};
  if (!probe.forced()) refuse_foreign_formats(head);
  std::unique_ptr<Dialect> dialect = ask_formats(probe, Evidence::magic);
  if (dialect) {
    dialect->start = Location::byte(0);
  } else {
    dialect = skip_to_data(probe);
    note_titles(probe, *dialect);
    advance_to_data(input, head, *dialect);
  }
  if (dialect->format->content != FormatContent::fields && !input.exhausted())
    refuse_extra_columns(options.requested.fields, *dialect->format);
  std::vector<Note>& notes = dialect->notes;
  if (options.shape.record_is_explicit && dialect->format->content != FormatContent::numbers) {
    notes.push_back({hint::record_not_used(dialect->format->name), dialect->start});
  }
  if (options.errors.strict && !notes.empty())
    throw BadData(refused_by_strict(notes[0].text), notes[0].location);
  return dialect;
}

}  // namespace nimsum
