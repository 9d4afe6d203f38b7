#include "io/json/json_tree.h"

#include <simdjson.h>

#include <algorithm>

#include "core/compose.h"
#include "io/chars.h"
#include "io/json/json_text.h"
#include "io/text/number.h"

namespace nimsum {
namespace {

namespace ondemand = simdjson::ondemand;
static_assert(kPadding >= simdjson::SIMDJSON_PADDING);

bool skip_digits(std::string_view& text) {
  const std::size_t before = text.size();
  while (!text.empty() && is_digit(text[0])) text.remove_prefix(1);
  return text.size() < before;
}

bool skip_any(std::string_view& text, std::string_view chars) {
  if (text.empty() || chars.find(text[0]) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

// simdjson checks a number only by converting it, which fails for those beyond 64 bits.
bool is_json_number(std::string_view text) {
  skip_any(text, "-");
  if (!skip_any(text, "0") && !skip_digits(text)) return false;
  if (skip_any(text, ".") && !skip_digits(text)) return false;
  if (!skip_any(text, "eE")) return text.empty();
  skip_any(text, "+-");
  return skip_digits(text) && text.empty();
}

void check_escapes(std::string_view text) {
  for (std::size_t slash = 0; (slash = text.find('\\')) != std::string_view::npos;) {
    const char* at = text.data() + slash;
    text.remove_prefix(slash + 1);
    if (skip_any(text, "\"\\/bfnrt")) continue;
    bool good = skip_any(text, "u");
    for (int i = 0; i < 4; ++i) good = good && skip_any(text, "0123456789abcdefABCDEF");
    if (!good) throw BadRecord("broken JSON: a bad escape in a string", at);
  }
}

JsonKind scalar_kind(std::string_view token) {
  if (token.starts_with('"')) {
    check_escapes(token);
    return JsonKind::string;
  }
  if (is_json_number(token)) return JsonKind::number;
  if (token == "true" || token == "false") return JsonKind::boolean;
  if (token == "null") return JsonKind::null;
  throw BadRecord(compose("broken JSON: {} is not a value", quote(token)), token.data());
}

std::string_view explain(simdjson::error_code code) {
  switch (code) {
    case simdjson::UTF8_ERROR:
      return "it is not UTF-8";
    case simdjson::UNESCAPED_CHARS:
      return "a string holds a line break or another control character";
    case simdjson::UNCLOSED_STRING:
      return "a string is not closed";
    default:
      return "a comma, colon, bracket or quote is missing or out of place";
  }
}

std::string_view without_json_space(std::string_view text) {
  while (!text.empty() && is_ascii_space(text.back())) text.remove_suffix(1);
  return text;
}

// Replaces the no-break spaces and full-width marks that web pages put between values.
bool tidy(std::string_view text, Bytes& out) {
  out.clear();
  for (std::size_t at = 0; at < text.size();) {
    const Char next = first_char(text.substr(at));
    if (text[at] == '"') {
      const std::size_t end = std::min(json_string_end(text, at), text.size());
      put(out, text.substr(at, end - at));
      at = end;
    } else {
      put(out, ascii_twin(next.code));
      at += next.length;
    }
  }
  return view(out) != text;
}

}  // namespace

class JsonTree::Parser {
 public:
  JsonValue parse(std::string_view text) {
    // simdjson may read on past the end of a record whose brackets do not close.
    const JsonExtent extent = json_value_end(text, 0);
    if (extent.too_deep) throw too_deep(text.data() + extent.end - 1);
    if (extent.end == kUnfinished) throw BadRecord("broken JSON: the record is cut off");
    if (is_line_break(text[extent.end - 1]))
      fail(simdjson::UNCLOSED_STRING, text.data() + extent.end - 1);
    const std::string_view record = text.substr(0, extent.end);
    const JsonValue value = build_tidied_if_need_be(record);
    if (record.size() < text.size())
      throw BadRecord("broken JSON: something follows the record", text.data() + record.size());
    return value;
  }

 private:
  JsonValue build_tidied_if_need_be(std::string_view text) {
    try {
      return build(text);
    } catch (const BadRecord& first) {
      try {
        if (tidy(text, tidied_) && json_value_end(view(tidied_), 0).end == tidied_.size())
          return build(view(tidied_));
      } catch (const BadRecord&) {
        throw first;
      }
      throw;
    }
  }

  static BadRecord too_deep(const char* at) {
    return BadRecord(compose("JSON is nested deeper than the limit of {}", kDeepestJson), at);
  }

  JsonValue build(std::string_view text) {
    text_ = text;
    nodes_.clear();
    const simdjson::error_code code =
        parser_.iterate(text.data(), text.size(), text.size() + kPadding).get(document_);
    if (code != simdjson::SUCCESS) fail(code, text.data());
    ondemand::value root;
    check(document_.get_value().get(root));
    add(root);
    return {text.data(), nodes_.data()};
  }

  [[noreturn]] static void fail(simdjson::error_code code, const char* at) {
    if (code == simdjson::MEMALLOC) throw std::bad_alloc();
    throw BadRecord(compose("broken JSON: {}", explain(code)), at);
  }

  void check(simdjson::error_code code) {
    if (code != simdjson::SUCCESS) fail(code, position());
  }

  // Of the next token.
  const char* position() {
    const char* next = nullptr;
    const bool found = document_.current_location().get(next) == simdjson::SUCCESS;
    return found ? next : text_.data() + text_.size();
  }

  void add_leaf(std::string_view token) {
    nodes_.push_back({static_cast<std::uint32_t>(token.data() - text_.data()),
                      static_cast<std::uint32_t>(token.size()), 1, scalar_kind(token)});
  }

  void add(ondemand::value& value) {
    const std::string_view token = value.raw_json_token();
    if (token[0] != '{' && token[0] != '[') {
      add_leaf(without_json_space(token));
      // simdjson would take a string before a colon for a key, and skip unchecked what follows.
      const char* next = token.data() + token.size();
      if (*next != ',' && *next != ']' && *next != '}') fail(simdjson::TAPE_ERROR, next);
      return;
    }

    const std::size_t index = nodes_.size();
    nodes_.push_back({});
    token[0] == '{' ? add_members(value) : add_elements(value);
    const std::string_view raw = without_json_space({token.data(), position()});
    nodes_[index] = {static_cast<std::uint32_t>(raw.data() - text_.data()),
                     static_cast<std::uint32_t>(raw.size()),
                     static_cast<std::uint32_t>(nodes_.size() - index),
                     token[0] == '{' ? JsonKind::object : JsonKind::array};
  }

  void add_elements(ondemand::value& value) {
    ondemand::array array;
    check(value.get_array().get(array));
    for (auto next : array) {
      ondemand::value element;
      check(next.get(element));
      add(element);
    }
  }

  void add_members(ondemand::value& value) {
    ondemand::object object;
    check(value.get_object().get(object));
    for (auto next : object) {
      ondemand::field member;
      check(std::move(next).get(member));
      const auto key = static_cast<std::size_t>(member.key().raw() - 1 - text_.data());
      add_leaf(text_.substr(key, json_string_end(text_, key) - key));
      nodes_[nodes_.size() - 1].kind = JsonKind::key;
      add(member.value());
    }
  }

  ondemand::parser parser_;
  ondemand::document document_;
  std::string_view text_;
  Buffer<JsonNode> nodes_;
  Bytes tidied_;
};

JsonTree::JsonTree() = default;
JsonTree::~JsonTree() = default;

JsonValue JsonTree::parse(std::string_view text) {
  if (!text.starts_with('{') && !text.starts_with('[')) {
    throw BadRecord(compose("{} is neither a JSON array nor an object", quote(text)));
  }
  if (!parser_) parser_ = std::make_unique<Parser>();
  return parser_->parse(text);
}

std::optional<JsonValue> JsonValue::child(std::string_view name) const {
  std::optional<JsonValue> found;
  if (kind() == JsonKind::array) {
    const std::optional<Pile> wanted = read_number(name, Spelling::json);
    Pile index = 0;
    if (wanted)
      for_each_child([&](JsonValue element) { found = index++ == wanted ? element : found; });
  } else if (kind() == JsonKind::object) {
    Bytes scratch;
    for_each_child([&](JsonValue key) {
      if (key.kind() != JsonKind::key) return;
      if (!same_but_for_case(json_text(key.raw(), scratch), name)) return;
      if (found)
        throw BadRecord(compose("the key {} is there twice", quote(name)), key.raw().data());
      found = JsonValue(text_, key.node_ + 1);
    });
  }
  return found;
}

std::optional<JsonValue> JsonValue::find(std::string_view path) const {
  const std::optional<JsonValue> found = find_even_null(path);
  return found && found->kind() == JsonKind::null ? std::nullopt : found;
}

std::optional<JsonValue> JsonValue::find_even_null(std::string_view path) const {
  if (const auto whole = child(path)) return whole;
  const std::size_t dot = path.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::optional<JsonValue> step = child(path.substr(0, dot));
  return step ? step->find_even_null(path.substr(dot + 1)) : std::nullopt;
}

}  // namespace nimsum
