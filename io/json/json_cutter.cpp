// simdjson streams neither one big array nor records larger than its batch, so the records are cut
// out first, by their brackets and quotes.
#include "io/json/json_cutter.h"

#include "core/compose.h"
#include "io/chars.h"
#include "io/json/json_text.h"
#include "io/json/json_tree.h"
#include "io/stream/head.h"

namespace nimsum {
namespace {

std::size_t skip_space(std::string_view text, std::size_t at) {
  return at >= text.size() ? text.size() : at + leading_space(text.substr(at));
}

class LinesCutter final : public RecordCutter {
 public:
  using RecordCutter::RecordCutter;

  void split(RecordBlock& block) const override {
    std::string_view rest = view(block.bytes);
    // Looking for one kind of line break is twice as fast as looking for both.
    const bool only_feeds = rest.ends_with('\n') && rest.find('\r') == std::string_view::npos;
    Distance distance;
    for (; !rest.empty(); ++distance.lines) {
      std::string_view line = only_feeds ? rest.substr(0, rest.find('\n')) : take_line(rest);
      if (only_feeds) rest.remove_prefix(line.size() + 1);
      if (!line.starts_with('{') || !line.ends_with('}')) line = trimmed(line);
      if (!line.empty() && line[0] != '#') block.add_record(line);
    }
    if (only_feeds) block.distance = distance;
  }

  [[nodiscard]] bool recovers() const override { return true; }

 private:
  std::size_t find_end(RecordBlock& block, bool at_end) override {
    return after_last_line(view(block.bytes), at_end);
  }
};

// The object around a "games" array must be good JSON, and say nothing about the games.
void check_wrapper(const std::string& text) {
  Bytes padded;
  put(padded, trimmed(text));
  JsonTree tree;
  const JsonValue wrapper = tree.parse(view(padded));
  for (const std::string_view key : {"piles", "game", "misere", "limit", "set"}) {
    if (!wrapper.find(key)) continue;
    throw BadRecord(compose(R"("{}" stands beside "games"; it belongs in each game)", key));
  }
  static_cast<void>(wrapper.find("games"));  // throws if there is a second
}

struct Shape {
  enum Kind : std::uint8_t { lines, sequence, array, wrapped_array } kind = lines;
  std::size_t prefix = 0;  // the bytes before an array's first record
};

// Cuts records that may span lines: those of an array, or one after another.
class ValueCutter final : public RecordCutter {
 public:
  ValueCutter(Input& input, std::size_t block_size, Shape shape)
      : RecordCutter(input, block_size), shape_(shape) {}

  void split(RecordBlock& /*block*/) const override {}
  [[nodiscard]] bool recovers() const override { return false; }

 private:
  enum class State : std::uint8_t { prefix, first, after_comma, after_record, closed };

  // `state_` changes only together with `done`, so a text that ends too soon is scanned anew.
  std::size_t find_end(RecordBlock& block, bool at_end) override {
    const std::string_view text = view(block.bytes);
    std::size_t done = 0;
    try {
      for (std::size_t next = 0; (next = step(block, done, at_end)) != kUnfinished;) done = next;
      if (at_end && state_ != State::closed && shape_.kind != Shape::sequence) {
        throw BadRecord("broken JSON: the array of games is cut off");
      }
    } catch (const BadRecord& error) {
      block.fail(error.what(), skip_space(text, done));
      return text.size();
    }
    return done;
  }

  // Takes what comes next, and gives its end.
  std::size_t step(RecordBlock& block, std::size_t done, bool at_end) {
    const std::string_view text = view(block.bytes);
    if (state_ == State::prefix) return take_prefix(text);
    if (state_ == State::closed) return check_suffix(text.substr(done), at_end);
    const std::size_t at = skip_space(text, done);
    // A space of several bytes may have been cut in two.
    if (at == text.size() || (!at_end && !is_ascii(text[at]) && text.size() - at < 3)) {
      return kUnfinished;
    }
    if (shape_.kind == Shape::sequence) return take_record(block, at, at_end);
    const Char next = first_char(text.substr(at));
    if (text[at] == ']' && state_ != State::after_comma) {
      state_ = State::closed;
    } else if (state_ == State::after_record && ascii_twin(next.code) == ',') {
      state_ = State::after_comma;
    } else if (state_ == State::after_record || text[at] == ',' || text[at] == ']') {
      throw BadRecord("broken JSON: a comma between games is missing or out of place");
    } else {
      return take_record(block, at, at_end);
    }
    return at + next.length;
  }

  std::size_t take_prefix(std::string_view text) {
    if (text.size() < shape_.prefix) return kUnfinished;
    if (shape_.kind == Shape::wrapped_array) {
      check_wrapper(std::string(text.substr(0, shape_.prefix)) + "]}");
    }
    state_ = State::first;
    return shape_.prefix;
  }

  std::size_t take_record(RecordBlock& block, std::size_t at, bool at_end) {
    const std::string_view text = view(block.bytes);
    std::size_t end = json_value_end(text, at).end;
    if (end == kUnfinished && !at_end) return kUnfinished;
    end = std::min(end, text.size());
    block.add_record(text.substr(at, end - at));
    state_ = State::after_record;
    return end;
  }

  [[nodiscard]] std::size_t check_suffix(std::string_view rest, bool at_end) const {
    if (shape_.kind == Shape::wrapped_array) {
      if (at_end) check_wrapper(R"({"games":[])" + std::string(rest));
    } else if (trimmed(rest).size() > (at_end ? 0 : 2)) {
      throw BadRecord("broken JSON: something follows the array of games");
    }
    return kUnfinished;
  }

  Shape shape_;
  State state_ = State::prefix;
};

// The end of `"games": [` among the top-level members of the object that opens at `at`, or 0.
std::size_t games_prefix(std::string_view text, std::size_t at) {
  while ((at = skip_space(text, at + 1)) < text.size() && text[at] == '"') {
    const std::size_t key_end = json_string_end(text, at);
    const std::size_t value = skip_space(text, skip_space(text, key_end) + 1);
    if (value == text.size()) break;
    if (same_but_for_case(text.substr(at, key_end - at), "\"games\"") && text[value] == '[') {
      return value + 1;
    }
    at = skip_space(text, json_value_end(text, value).end);
    if (at == text.size() || text[at] != ',') break;
  }
  return 0;
}

bool is_one_value(std::string_view line) {
  return (line.starts_with('{') || line.starts_with('[')) &&
         json_value_end(line, 0).end == line.size();
}

std::optional<Shape> shape_of(const Head& head) {
  const std::string_view text = head.text;
  const std::size_t first = skip_space(text, 0);
  const std::size_t second = skip_space(text, first + 1);
  const auto unless_more = [&head](Shape shape) {
    return head.final ? std::optional(shape) : std::nullopt;
  };
  if (second == text.size()) return unless_more({});
  if (text[first] == '[') {
    if (text[second] == '[' || text[second] == '{') return Shape{Shape::array, first + 1};
    const bool empty = text[second] == ']' && skip_space(text, second + 1) == text.size();
    if (empty) return unless_more({Shape::array, first + 1});
  } else if (const std::size_t prefix = games_prefix(text, first); prefix > 0) {
    return Shape{Shape::wrapped_array, prefix};
  }
  std::string_view rest = text.substr(first);
  if (is_one_value(trimmed(take_line(rest))) || (rest.empty() && head.final)) return Shape{};
  if (json_value_end(text, first).end != kUnfinished) return Shape{Shape::sequence};
  // A first line that never closes, above a whole game, is a bad line among JSON Lines.
  if (is_one_value(take_line(rest))) return Shape{};
  return unless_more({Shape::sequence});
}

}  // namespace

std::unique_ptr<RecordCutter> make_json_lines_cutter(Input& input, std::size_t block_size) {
  return std::make_unique<LinesCutter>(input, block_size);
}

std::unique_ptr<RecordCutter> make_json_cutter(Input& input, std::size_t block_size) {
  const Shape shape = decide_by_head(input, shape_of);
  if (shape.kind == Shape::lines) return make_json_lines_cutter(input, block_size);
  return std::make_unique<ValueCutter>(input, block_size, shape);
}

}  // namespace nimsum
