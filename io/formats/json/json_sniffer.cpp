#include "io/formats/json/json_sniffer.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_syntax.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {
namespace {

bool is_one_value(std::string_view line) {
  return (line.starts_with('{') || line.starts_with('[')) &&
         json_value_end(line, 0).end == line.size();
}

// Returns the value that begins on `line`, or as much of it as the head contains.
std::string_view first_value(Head& head, std::string_view line) {
  JsonExtent extent = json_value_end(line, 0);
  std::string_view last = line;
  while (extent.end == kUnfinished && extent.depth > 0) {
    const std::string_view next = head.line_after(last);
    if (next.empty()) break;
    extent = json_brackets_end(last = next, 0, extent.depth);
  }
  return through(line, last.substr(0, extent.end));
}

// The offsets of a value within the text of its parent. `end` may be kUnfinished.
struct Child {
  std::size_t begin;
  std::size_t end;
};

// Finds an array's element by index. A negative index counts from the end, and works only if the
// text has the whole array. Throws BadRecord if an earlier element is invalid.
std::optional<Child> find_element(std::string_view array, std::string_view index) {
  const bool from_end = index.starts_with('-');
  const std::optional<Pile> wanted = read_digits(index.substr(from_end ? 1 : 0));
  std::vector<Child> elements;
  std::size_t at = 0;
  while (wanted && (at = skip_space(array, at + 1)) < array.size() && array[at] != ']') {
    elements.push_back({at, json_value_end(array, at).end});
    at = skip_space(array, elements.back().end);
    if (at == array.size() || array[at] != ',') break;
  }
  if (!wanted || (from_end && at == array.size())) return std::nullopt;
  const Pile number = from_end ? elements.size() - *wanted : *wanted;
  if (number >= elements.size()) return std::nullopt;
  check_wrapper(str::format("{}[]]", array.substr(0, elements[number].begin)), "");
  return elements[number];
}

// Finds the member `name` whose value opens with one of `brackets`. The object may be cut off.
// Throws BadRecord if `check_wrapper` rejects the members before or after it.
std::optional<Child> find_member(std::string_view object, std::string_view name,
                                 std::string_view brackets) {
  std::optional<Child> found;
  std::size_t members_end = 0;
  for (std::size_t at = 0;
       (at = skip_space(object, at + 1)) < object.size() && object[at] == '"';) {
    const std::size_t key_end = json_string_end(object, at);
    const std::size_t value = skip_space(object, skip_space(object, key_end) + 1);
    if (value == object.size()) break;
    const std::size_t value_end = json_value_end(object, value).end;
    if (!found && equal_ignoring_case(object.substr(at + 1, key_end - at - 2), name) &&
        brackets.find(object[value]) != std::string_view::npos)
      found = {value, value_end};
    if (value_end != kUnfinished) members_end = value_end;
    at = skip_space(object, value_end);
    if (at == object.size() || object[at] != ',') break;
  }
  if (!found) return found;
  const std::string_view after =
      found->end == kUnfinished ? "" : object.substr(found->end, members_end - found->end);
  check_wrapper(str::format("{}[]{}}}", object.substr(0, found->begin), after), name);
  return found;
}

// Finds the array at `path` in `value`, and fills in `wrapper`. Returns the offset after its
// opening bracket, or 0 if there is no such array. Throws BadRecord.
std::size_t find_games(std::string_view value, std::string_view path, JsonWrapper& wrapper) {
  wrapper = {};
  std::size_t offset = 0;
  const std::vector<std::string_view> steps = split_words(path, ".");
  for (const std::string_view& step : steps) {
    const bool keyed = value[0] == '{';
    const std::optional<Child> child =
        keyed             ? find_member(value, step, &step == &steps.back() ? "[" : "[{")
        : value[0] == '[' ? find_element(value, step)
                          : std::nullopt;
    if (!child) return 0;
    wrapper.opening += keyed ? str::format(R"({{"{}":)", step) : "[";
    wrapper.path += str::format("{}.", keyed ? step : "0");
    offset += child->begin;
    value = value.substr(0, child->end).substr(child->begin);
  }
  return value[0] == '[' ? offset + 1 : 0;
}

// Whether the first line is a truncated record of JSON Lines, rather than the start of a multi-line
// value: it is unfinished, expects no value next, and a complete record follows it.
bool is_bad_first_line(Head& head, std::string_view line) {
  const bool awaits_value = line.ends_with('[') || line.ends_with(',') || line.ends_with(':');
  return !awaits_value && json_value_end(line, 0).end == kUnfinished &&
         is_one_value(visible_after(head, line));
}

bool begins_like_json(std::string_view line) {
  if (line.starts_with('{')) return true;
  if (!line.starts_with('[')) return false;
  const std::string_view inside = trimmed(line.substr(1));
  return inside.empty() || std::string_view("[{]\"").find(inside[0]) != std::string_view::npos;
}

// Whether a line, which the text format reads as `numbers` numbers, is also a valid JSON array.
bool is_json_list(std::string_view line, std::size_t numbers) {
  if (!line.starts_with('[') || !line.ends_with(']')) return false;
  const auto is_json_number = [](std::string_view item) {
    item = trimmed(item);
    const bool padded = item.size() > 1 && item[0] == '0' && is_digit(item[1]);
    return read_number(item, NumberSyntax::json) && !item.ends_with('.') && item[0] != '+' &&
           !padded;
  };
  return static_cast<std::size_t>(std::ranges::count(line, ',')) + 1 == numbers &&
         std::ranges::all_of(split_words(line.substr(1, line.size() - 2), ","), is_json_number);
}

// Whether every number in a list is a pile, as JSON assumes. If the record or the rule gives some
// numbers another meaning, such as a limit, the lists must be read as text.
bool numbers_are_all_piles(const ReadOptions& options) {
  const Inputs& inputs = options.rules->default_game()->inputs();
  const bool shaped =
      options.shape.record || inputs.limit == Need::always || inputs.set == Need::always;
  return !shaped || options.shape.layout.value_or(Layout::lines) != Layout::lines;
}

// Lines such as [3, 4, 5] are valid both as JSON and as text. The first line that is valid in at
// most one of the two decides. If there is none, `numbers_are_all_piles` decides.
bool lists_are_json(const Probe& probe) {
  Tokens tokens;
  for (std::string_view raw = probe.line; !raw.empty(); raw = probe.head.line_after(raw)) {
    const std::string_view line = trimmed(raw);
    if (probe.head.is_truncated_after(raw)) {
      const bool spaced = line.starts_with('[') && line.find(',') == std::string_view::npos;
      if (spaced && line.size() > kHeadSize / 2) return false;
      break;
    }
    if (line.empty() || line == "[]") continue;
    lex(line, {.lists = true}, tokens);
    if (!tokens.errors.empty()) return true;
    if (!is_json_list(line, tokens.wide.size())) return false;
    if (probe.options.tuning.line_buffered) break;
  }
  return numbers_are_all_piles(probe.options);
}

}  // namespace

std::string_view visible_after(Head& head, std::string_view part) {
  std::string_view line = head.line_after(part);
  while (!line.empty() && trimmed(line).empty()) line = head.line_after(line);
  return trimmed(line);
}

void find_json_layout(const Probe& probe, JsonDialect& dialect) {
  const std::string_view line = trimmed(probe.line);
  Head& head = probe.head;
  const std::string path = probe.options.requested.fields.records().value_or("games");
  const bool may_wrap =
      line[0] == '{' || (line[0] == '[' && probe.options.requested.fields.records());
  const auto games_in = [&](std::string_view text) {
    return may_wrap ? find_games(text, path, dialect.wrapper) : 0;
  };
  if (line[0] == '[' && !may_wrap) {
    const std::string_view inside = visible_after(head, line.substr(0, 1));
    const bool no_games = inside == "]" && visible_after(head, inside).empty();
    if (no_games || inside.starts_with('[') || inside.starts_with('{')) {
      dialect.layout = JsonLayout::array;
      dialect.data = head.offset_of(line) + 1;
      return;
    }
  } else if (!may_wrap) {
    return;
  }
  if (games_in(line) == 0 && is_bad_first_line(head, line)) return;
  const std::string_view value = first_value(head, line);
  if (const std::size_t prefix = games_in(value); prefix > 0) {
    dialect.layout = JsonLayout::wrapped_array;
    dialect.data = head.offset_of(line) + prefix;
  } else if (value.size() > line.size()) {
    const bool closes = json_value_end(value, 0).end != kUnfinished;
    if (closes || !is_one_value(head.line_after(line))) dialect.layout = JsonLayout::sequence;
  } else if (value.size() < line.size() && json_value_end(value, 0).depth == 0) {
    dialect.layout = JsonLayout::sequence;
  }
}

void check_records_found(const Probe& probe, const JsonDialect& dialect) {
  const std::optional<std::string>& path = probe.options.requested.fields.records();
  if (!path || dialect.layout == JsonLayout::wrapped_array) return;
  const bool from_end = str::format(".{}", *path).find(".-") != std::string::npos;
  throw BadData(str::format("no array begins at {} in the first MiB, as games=PATH says it does{}",
                            quote(*path),
                            from_end ? "; an index from the end needs all of its array there" : ""),
                probe.head.location_of(probe.line));
}

std::unique_ptr<Dialect> sniff_json(const Probe& probe) {
  if (probe.wanted == Evidence::magic) return nullptr;

  const std::string_view line = trimmed(probe.line);
  const bool json = probe.wanted == Evidence::proof
                        ? begins_like_json(line)
                        : probe.forced() || (line.starts_with('[') && lists_are_json(probe));
  if (!json) return nullptr;
  auto dialect = probe.make<JsonDialect>();
  if (line.empty()) {
    // There is no data, so treat the title lines as records, which will be reported as bad.
    if (!probe.titles.empty()) dialect->top = dialect->data = probe.head.offset_of(probe.titles[0]);
    return dialect;
  }
  try {
    find_json_layout(probe, *dialect);
  } catch (const BadRecord& error) {
    throw BadData(error.what(), probe.head.location_of(line));
  }
  check_records_found(probe, *dialect);
  return dialect;
}

}  // namespace nimsum
