#include "io/preamble.h"

#include <algorithm>

#include "io/chars.h"
#include "io/csv/csv_header.h"
#include "io/stream/head.h"
#include "io/text/tokens.h"

namespace nimsum {
namespace {

char first_twin(std::string_view text) { return ascii_twin(first_char(text).code); }

// Spreadsheets save an empty row as its separators.
bool is_blank(std::string_view line) {
  return line.find_first_not_of(",; \t") == std::string_view::npos || line.starts_with('#');
}

bool has_control_bytes(std::string_view line) {
  return std::any_of(line.begin(), line.end(),
                     [](char c) { return is_ascii(c) && c < ' ' && !is_ascii_space(c); });
}

bool begins_like_a_number(std::string_view text) {
  for (std::size_t marks = 0; marks < 4 && !text.empty(); ++marks) {
    const char first = first_twin(text);
    if (is_digit(first)) return true;
    if (std::string_view("+-.([,;").find(first) == std::string_view::npos) return false;
    text = trimmed(text.substr(first_char(text).length));
  }
  return false;
}

// A line of numbers with a bad word in front is a bad game, and no title.
bool could_be_title(std::string_view line) {
  if (begins_like_a_number(line) || has_control_bytes(line)) return false;
  const std::vector<std::string_view> words = split(line, " \t,;");
  const auto numbers = std::count_if(words.begin(), words.end(), [](std::string_view word) {
    return read_number(word, Spelling::text).has_value();
  });
  return 2 * static_cast<std::size_t>(numbers) <= words.size();
}

bool begins_like_json(std::string_view line) {
  if (line.starts_with('{')) return true;
  if (!line.starts_with('[')) return false;
  const std::string_view inside = trimmed(line.substr(1));
  return inside.empty() || std::string_view("[{]\"").find(inside[0]) != std::string_view::npos;
}

// Whether a line that reads as a list of numbers is also JSON.
bool is_json_list(std::string_view line, std::size_t numbers) {
  if (!line.starts_with('[') || !line.ends_with(']')) return false;
  const std::vector<std::string_view> items = split(line.substr(1, line.size() - 2), ",");
  const auto commas = static_cast<std::size_t>(std::count(line.begin(), line.end(), ','));
  return commas + 1 == numbers &&
         std::all_of(items.begin(), items.end(), [](std::string_view item) {
           item = trimmed(item);
           const bool padded = item.size() > 1 && item[0] == '0' && is_digit(item[1]);
           // JSON refuses a large 5.0, whose digits may be rounded; text must not let it in.
           const bool number = read_number(item, Spelling::json) || item.ends_with(".0");
           return number && item[0] != '+' && !padded;
         });
}

class Scanner {
 public:
  Scanner(const Head& head, const ReadOptions& options)
      : head_(head), options_(options), rest_(head.text) {}

  std::optional<Preamble> scan() {
    while (!rest_.empty()) {
      found_.length = head_.text.size() - rest_.size();
      const std::string_view raw = take_line(rest_);
      const std::string_view line = trimmed(raw);
      if (is_blank(line) || is_separator_hint(line)) continue;
      if (allows(InputFormat::csv) && names_piles(raw, options_.fields))
        return as(InputFormat::csv);
      if (allows(InputFormat::json) && begins_like_json(line)) return as(InputFormat::json);
      if (line == "[]" && trimmed(rest_).empty()) {  // no games, in any format
        return head_.final ? std::optional(as(InputFormat::json)) : std::nullopt;
      }
      if (allows(InputFormat::csv) && !header_ && is_header_over(last_title_, raw))
        header_ = above_;
      if (!could_be_title(line)) return at_data(raw);
      add_title(raw);
    }
    return without_data();
  }

 private:
  [[nodiscard]] std::optional<Preamble> without_data() const {
    if (!head_.final) return std::nullopt;
    if (header_) return header_;
    if (found_.titles == 0) return Preamble{options_.format.value_or(InputFormat::text)};
    if (options_.format && options_.format != InputFormat::text) return Preamble{*options_.format};
    throw BadData(found_.first_title + " is not a number, and no game follows it", first_place_);
  }

  [[nodiscard]] bool allows(InputFormat format) const {
    return options_.format.value_or(format) == format;
  }

  Preamble as(InputFormat format) {
    found_.format = format;
    return found_;
  }

  void add_title(std::string_view raw) {
    above_ = as(InputFormat::csv);
    last_title_ = raw;
    if (found_.titles++ > 0) return;
    found_.first_title = quote(trimmed(raw));
    first_place_ = Place{} + distance_of(head_.text.substr(0, found_.length));
  }

  std::optional<Preamble> at_data(std::string_view raw) {
    if (allows(InputFormat::csv) && is_header_over(last_title_, raw)) return header_;
    const bool list = trimmed(raw).starts_with('[');
    // Only a table has fields. One tab may just be an indent.
    const bool indexed =
        is_numbering(raw, true) && raw[0] != ' ' && (raw[0] != '\t' || rest_.starts_with("0\t"));
    const bool table = indexed || (options_.fields.any_assigned() && !list);
    if (options_.format ? options_.format == InputFormat::csv : table) {
      return header_.value_or(
          found_.titles > 0 && !is_numbering(raw, indexed) ? above_ : as(InputFormat::csv));
    }
    if (options_.format) return as(*options_.format);
    if (!list) return as(InputFormat::text);
    const std::optional<InputFormat> format = format_of_lists();
    return format ? std::optional(as(*format)) : std::nullopt;
  }

  // JSON would take every number for a pile, so where a record says otherwise lists are text.
  [[nodiscard]] InputFormat format_of_plain_lists() const {
    const Traits& traits = options_.rules->usual()->traits();
    const bool shaped =
        options_.record || traits.limit == Need::always || traits.set == Need::always;
    return shaped && options_.layout.value_or(Layout::lines) == Layout::lines ? InputFormat::text
                                                                              : InputFormat::json;
  }

  // Lines such as [3, 4, 5] may be either, until one is good as only one of the two.
  [[nodiscard]] std::optional<InputFormat> format_of_lists() const {
    Tokens tokens;
    for (std::string_view rest = head_.text.substr(found_.length); !rest.empty();) {
      const bool whole = head_.whole || line_length(rest) < rest.size();
      const std::string_view line = trimmed(take_line(rest));
      if (line.empty()) continue;
      if (!whole) {
        const bool spaced = line.starts_with('[') && line.find(',') == std::string_view::npos;
        return spaced && line.size() > kHeadSize / 2 ? InputFormat::text : format_of_plain_lists();
      }
      if (line == "[]") continue;
      lex(line, {.lists = true}, tokens);
      if (!tokens.flaws.empty()) return InputFormat::json;
      if (!is_json_list(line, tokens.wide.size())) return InputFormat::text;
      if (options_.line_buffered) return format_of_plain_lists();
    }
    return head_.final ? std::optional(format_of_plain_lists()) : std::nullopt;
  }

  const Head& head_;
  const ReadOptions& options_;
  std::string_view rest_;
  Preamble found_;
  Place first_place_;
  std::string_view last_title_;
  Preamble above_;                  // if the last title were a header
  std::optional<Preamble> header_;  // the first title with the shape of the line below it
};

}  // namespace

Preamble read_preamble(Input& input, const ReadOptions& options) {
  return decide_by_head(input, [&](const Head& head) { return Scanner(head, options).scan(); });
}

}  // namespace nimsum
