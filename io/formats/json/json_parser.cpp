#include "io/formats/json/json_parser.h"

#include <simdjson.h>

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_syntax.h"
#include "io/scan/plain_numbers.h"

namespace nimsum {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(kPadding >= simdjson::SIMDJSON_PADDING);

[[noreturn]] void fail(simdjson::error_code code, const char* at) {
  switch (code) {
    case simdjson::MEMALLOC:
      throw std::bad_alloc();
    case simdjson::DEPTH_ERROR:
      throw BadRecord(str::format("JSON is nested deeper than the limit of {}", kDeepestJson), at);
    case simdjson::UTF8_ERROR:
      throw BadRecord("broken JSON: it is not UTF-8", at);
    case simdjson::UNESCAPED_CHARS:
      throw BadRecord("broken JSON: a string holds a line break or another control character", at);
    case simdjson::UNCLOSED_STRING:
      throw BadRecord("broken JSON: a string is not closed", at);
    default:
      throw BadRecord("broken JSON: a comma, colon, bracket or quote is missing or out of place",
                      at);
  }
}

// Throws BadRecord if the string has an invalid escape. Returns whether it has any escapes.
bool check_escapes(std::string_view string) {
  std::size_t at = string.find('\\');
  const bool any = at != std::string_view::npos;
  while (at != std::string_view::npos) {
    const std::size_t length = json_escape_length(string.substr(at));
    if (length == 0) throw BadRecord("broken JSON: a bad escape in a string", &string[at]);
    at = string.find('\\', at + length);
  }
  return any;
}

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

// Web pages and word processors put no-break spaces and full-width commas between values. They look
// like valid JSON, so this throws a BadRecord that names the character.
void check_for_lookalikes(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const Char next = first_char(text.substr(at));
    if (next.length > 1 && ascii_form(next.code) != '\x7f') {
      throw BadRecord(str::format("broken JSON: the character U+{:04X} stands in place of '{}'",
                                  std::uint32_t{next.code}, ascii_form(next.code)),
                      &text[at]);
    }
    at = text[at] == '"' ? json_string_end(text, at) : at + next.length;
  }
}

}  // namespace

// Visits every value of a record and stores a node for each. Nothing may be skipped, because
// simdjson's On-Demand interface validates only what is visited. The walk also checks that simdjson
// has not stepped past the end of the record.
class JsonParser::Walk {
 public:
  Walk(Simd simd, const KeyFilter& wanted) : scans_(simd), wanted_(wanted) {}

  Value parse(std::string_view text) {
    text_ = text;
    nodes_.clear();
    dropping_nodes_ = false;
    const simdjson::error_code code =
        parser_.iterate(text.data(), text.size(), text.size() + kPadding).get(document_);
    if (code != simdjson::SUCCESS) fail(code, text.data());
    ondemand::value root;
    check(document_.get_value().get(root));
    add(root, 1);
    if (nodes_[0].length != text.size()) fail(simdjson::TAPE_ERROR, text.data() + nodes_[0].length);
    // Free simdjson's index, which can be four times the record's size, before the piles are
    // stored.
    if (text.size() > kLargeRecord) parser_ = ondemand::parser();
    return {text.data(), nodes_.data()};
  }

 private:
  static constexpr std::size_t kLargeRecord = std::size_t{4} << 20;

  [[nodiscard]] const char* end() const { return text_.data() + text_.size(); }

  void check(simdjson::error_code code) {
    if (code != simdjson::SUCCESS) fail(code, next_token());
  }

  // Returns the start of the next token, or the end of the text if none is left.
  const char* next_token() {
    const char* next = nullptr;
    if (document_.current_location().get(next) != simdjson::SUCCESS) return end();
    if (next <= text_.data() || next >= end()) fail(simdjson::TAPE_ERROR, end());
    return next;
  }

  [[nodiscard]] ValueNode node_of(std::string_view raw, ValueKind kind,
                                  bool escaped = false) const {
    return {static_cast<std::uint32_t>(raw.data() - text_.data()),
            static_cast<std::uint32_t>(raw.size()), 1, kind, escaped};
  }

  void add(ondemand::value& value, std::size_t depth) {
    const std::string_view token = value.raw_json_token();
    if (token.data() >= end()) fail(simdjson::TAPE_ERROR, end());
    if (token[0] != '{' && token[0] != '[') return add_scalar(token);
    if (depth > kDeepestJson) fail(simdjson::DEPTH_ERROR, token.data());
    if (const std::size_t length = scans_.list({token.data(), end()}); length > 0) {
      return nodes_.push_back(node_of({token.data(), length}, ValueKind::plain_list));
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back({});
    token[0] == '{' ? add_members(value, depth) : add_elements(value, depth);
    if (dropping_nodes_) nodes_.resize(index + 1);
    nodes_[index] = node_of(without_trailing_space({token.data(), next_token()}),
                            token[0] == '{' ? ValueKind::object : ValueKind::array);
    nodes_[index].span = static_cast<std::uint32_t>(nodes_.size() - index);
  }

  // `token` includes any white space up to the next token.
  void add_scalar(std::string_view token) {
    const std::string_view raw = without_trailing_space(token);
    if (raw.starts_with('"')) {
      nodes_.push_back(node_of(raw, ValueKind::string, check_escapes(raw)));
    } else if (const JsonScalar word = leading_json_word(raw);
               word.length > 0 && word.length == raw.size()) {
      nodes_.push_back(node_of(raw, word.kind));
    } else {
      throw BadRecord(str::format("broken JSON: {} is not a value", quote(raw)), raw.data());
    }
    // Check the next character here. If it were a colon, simdjson would treat the string as a key,
    // and skip what follows without validating it.
    const char* next = token.data() + token.size();
    if (next == end() || (*next != ',' && *next != ']' && *next != '}')) {
      fail(simdjson::TAPE_ERROR, next);
    }
  }

  void add_elements(ondemand::value& value, std::size_t depth) {
    ondemand::array array;
    check(value.get_array().get(array));
    const std::size_t first = nodes_.size();
    for (auto next : array) {
      if (dropping_nodes_) nodes_.resize(first);
      ondemand::value element;
      check(next.get(element));
      add(element, depth + 1);
    }
  }

  void add_members(ondemand::value& value, std::size_t depth) {
    ondemand::object object;
    check(value.get_object().get(object));
    const std::size_t first = nodes_.size();
    for (auto next : object) {
      if (dropping_nodes_) nodes_.resize(first);
      ondemand::field member;
      check(std::move(next).get(member));
      const auto begin = static_cast<std::size_t>(member.key().raw() - 1 - text_.data());
      const std::string_view key = text_.substr(begin, json_string_end(text_, begin) - begin);
      nodes_.push_back(node_of(key, ValueKind::key, check_escapes(key)));
      const bool unwanted = depth == 1 && text_.size() > kLargeRecord && wanted_ && !wanted_(key);
      dropping_nodes_ = dropping_nodes_ || unwanted;
      add(member.value(), depth + 1);
      dropping_nodes_ = dropping_nodes_ && !unwanted;
    }
  }

  NumberScans scans_;
  const KeyFilter& wanted_;
  // True inside a member that the KeyFilter rejected, whose inner nodes are dropped.
  bool dropping_nodes_ = false;
  ondemand::parser parser_;
  ondemand::document document_;
  std::string_view text_;
  Buffer<ValueNode> nodes_;
};

JsonParser::JsonParser(Simd simd, KeyFilter wanted) : simd_(simd), wanted_(std::move(wanted)) {}
JsonParser::~JsonParser() = default;

// Throws BadRecord if the record is cut off, nested too deeply or followed by more text. These
// errors are more specific than simdjson's.
void JsonParser::check_brackets(std::string_view text) {
  const JsonExtent extent = json_value_end(text, 0);
  if (extent.too_deep()) fail(simdjson::DEPTH_ERROR, text.data() + extent.end - 1);
  if (extent.end == kUnfinished) throw BadRecord("broken JSON: the record is cut off");
  const std::string_view record = text.substr(0, extent.end);
  if (is_line_break(record.back())) fail(simdjson::UNCLOSED_STRING, &record.back());
  if (record.size() < text.size()) {
    walk_->parse(record);
    throw BadRecord("broken JSON: something follows the record", text.data() + record.size());
  }
}

Value JsonParser::parse(std::string_view text) {
  if (!text.starts_with('{') && !text.starts_with('[')) {
    throw BadRecord(str::format("{} is neither a JSON array nor an object", quote(text)));
  }
  if (!walk_) walk_ = std::make_unique<Walk>(simd_, wanted_);
  if (text.back() != (text[0] == '{' ? '}' : ']')) check_brackets(text);
  try {
    return walk_->parse(text);
  } catch (const BadRecord&) {
    check_brackets(text);
    check_for_lookalikes(text);
    throw;
  }
}

}  // namespace nimsum
