// Cuts JSON input into records, by line or by brackets and quotes. simdjson cannot do this itself:
// it streams neither the elements of one big array nor records larger than its batch size.
#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_format.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/json/json_scan.h"
#include "io/formats/json/json_syntax.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// Cuts JSON Lines. Blank lines and lines that begin with # are skipped.
class LinesCutter final : public RecordCutter {
 public:
  LinesCutter(Input& input, const ReadOptions& options)
      : RecordCutter(input, options), simd_(options.tuning.simd) {}

  void split(RecordBlock& block) const override {
    std::string_view text = view(block.bytes);
    Buffer<std::uint32_t>& ends = block.line_ends;
    ends.clear();
    const bool ordinary =
        !text.empty() && is_line_break(text.back()) && text.size() <= 2 * kBlockSize;
    if (!ordinary || !find_line_breaks(simd_, text, ends)) {
      while (!text.empty()) add_line(take_line(text), block);
      return;
    }
    std::size_t begin = 0;
    std::size_t lines = ends.size();
    for (const std::size_t end : ends) {
      prefetch_ahead(text.data() + end, 1024);
      if (end > begin) {
        add_line({text.data() + begin, end - begin}, block);
      } else if (end > 0 && text.substr(end - 1, 2) == "\r\n") {
        --lines;
      }
      begin = end + 1;
    }
    block.distance = {lines, 0};
  }

  [[nodiscard]] bool recovers() const override { return true; }

 private:
  std::size_t find_end(RecordBlock& block, bool at_end) const override {
    return end_of_whole_lines(view(block.bytes), at_end);
  }

  [[nodiscard]] std::size_t likely_end(std::string_view text) const override {
    return after_last_line(text);
  }

  static void add_line(std::string_view line, RecordBlock& block) {
    line = trimmed(line);
    if (!line.empty() && line[0] != '#') block.add_record(line);
  }

  Simd simd_;
};

// Cuts records that may span lines: the elements of an array, or a sequence of top-level values.
class ValueCutter final : public RecordCutter {
 public:
  ValueCutter(Input& input, const ReadOptions& options, JsonLayout layout, JsonWrapper wrapper)
      : RecordCutter(input, options, ListState::first),
        scans_(options.tuning.simd),
        layout_(layout),
        wrapper_(std::move(wrapper)) {}

  void split(RecordBlock& /*block*/) const override {}
  [[nodiscard]] bool recovers() const override { return false; }

 private:
  // The block's state changes only when `done` advances, so an unfinished record can be scanned
  // again once more text has arrived.
  std::size_t find_end(RecordBlock& block, bool at_end) const override {
    const std::string_view text = view(block.bytes);
    std::size_t done = 0;
    try {
      for (std::size_t next = 0; (next = step(block, done, at_end)) != kUnfinished;) done = next;
      if (at_end && block.state != ListState::closed && layout_ != JsonLayout::sequence) {
        throw BadRecord("broken JSON: the array of games is cut off");
      }
    } catch (const BadRecord& error) {
      block.fail(error.what(), skip_space(text, done));
      return text.size();
    }
    if (block.state != ListState::after_comma || block.records.empty()) return done;
    // Leave the trailing comma to the next block, because a speculative read of that block starts
    // right after a record.
    block.state = ListState::after_record;
    return block.records.back().start + block.records.back().count;
  }

  // Finds the first series of similar values, such as `},{...},{`, that continues to the end of the
  // text, and returns the end of its last complete value. A series nested inside a record would
  // normally stop at its closing bracket instead.
  [[nodiscard]] std::size_t likely_end(std::string_view text) const override {
    for (std::size_t end = 0; (end = text.find_first_of("}]", end)) != std::string_view::npos;) {
      std::size_t next = next_similar_value(text, ++end);
      for (bool follows = next < text.size(); follows; follows = next != kUnfinished) {
        const std::size_t after = next < text.size() ? value_end(text, next) : kUnfinished;
        if (after == kUnfinished) return end;
        next = next_similar_value(text, end = after);
      }
    }
    return 0;
  }

  // Returns the start of the value after the one that ends at `end`, if it looks like another
  // record of the same kind. Returns the text's size if the text ends too soon to tell, and
  // kUnfinished if no such value follows.
  [[nodiscard]] std::size_t next_similar_value(std::string_view text, std::size_t end) const {
    std::size_t at = skip_space(text, end);
    if (layout_ != JsonLayout::sequence && at < text.size()) {
      if (text[at] != ',') return kUnfinished;
      at = skip_space(text, at + 1);
    }
    const std::size_t inside = skip_space(text, at + 1);
    if (inside == text.size()) return inside;
    const bool like =
        text[end - 1] == ']' ? text[at] == '[' : text[at] == '{' && text[inside] == '"';
    return like ? at : kUnfinished;
  }

  // Consumes the next record, comma or closing bracket after `done`. Returns its end, or
  // kUnfinished if there is nothing more to consume.
  std::size_t step(RecordBlock& block, std::size_t done, bool at_end) const {
    const std::string_view text = view(block.bytes);
    ListState& state = block.state;
    if (state == ListState::closed) return check_suffix(text.substr(done), at_end);
    const std::size_t at = skip_space(text, done);
    // Wait for more text if a multi-byte space character may have been cut in two.
    if (at == text.size() || (!at_end && !is_ascii(text[at]) && text.size() - at < 3)) {
      return kUnfinished;
    }
    if (layout_ == JsonLayout::sequence) return consume_record(block, at, at_end);
    if (text[at] == ']' && state != ListState::after_comma) {
      state = ListState::closed;
    } else if (state == ListState::after_record && text[at] == ',') {
      state = ListState::after_comma;
    } else if (state == ListState::after_record || text[at] == ',' || text[at] == ']') {
      throw BadRecord("broken JSON: a comma between games is missing or out of place");
    } else {
      return consume_record(block, at, at_end);
    }
    return at + 1;
  }

  [[nodiscard]] std::size_t value_end(std::string_view text, std::size_t at) const {
    const bool scannable = scans_.brackets != nullptr && (text[at] == '{' || text[at] == '[');
    const std::size_t length = scannable ? scans_.brackets(text.substr(at)) : 0;
    return count_use(FastPath::json_brackets, length > 0) ? at + length
                                                          : json_value_end(text, at).end;
  }

  std::size_t consume_record(RecordBlock& block, std::size_t at, bool at_end) const {
    const std::string_view text = view(block.bytes);
    std::size_t end = value_end(text, at);
    if (end == kUnfinished && !at_end) return kUnfinished;
    end = std::min(end, text.size());
    block.add_record(text.substr(at, end - at));
    block.state = ListState::after_record;
    return end;
  }

  [[nodiscard]] std::size_t check_suffix(std::string_view rest, bool at_end) const {
    if (layout_ == JsonLayout::wrapped_array) {
      if (!at_end) return kUnfinished;
      check_wrapper(str::format("{}[]{}", wrapper_.opening, rest), wrapper_.path);
    } else if (trimmed(rest).size() > (at_end ? 0 : 2)) {
      throw BadRecord("broken JSON: something follows the array of games");
    }
    return kUnfinished;
  }

  JsonScans scans_;
  JsonLayout layout_;
  JsonWrapper wrapper_;
};

}  // namespace

std::unique_ptr<RecordCutter> JsonDialect::make_cutter(Input& input,
                                                       const ReadOptions& options) const {
  if (layout == JsonLayout::lines) return std::make_unique<LinesCutter>(input, options);
  return std::make_unique<ValueCutter>(input, options, layout, wrapper);
}

void check_wrapper(const std::string& text, std::string_view path) {
  Bytes padded;
  append(padded, trimmed(text));
  const std::string first = str::format("\"{}\"", path.substr(0, path.find('.')));
  JsonParser parser(Simd::scalar,
                    [&](std::string_view key) { return equal_ignoring_case(key, first); });
  Value wrapper = parser.parse(view(padded));
  for (const std::string_view name : split_words(path, ".")) {
    for (const std::string_view key : {"piles", "game", "misere", "limit", "set"}) {
      if (equal_ignoring_case(key, name)) continue;
      const std::optional<Value> beside = wrapper.find_present(key);
      if (!beside || (key == "limit" && beside->kind() == ValueKind::object)) continue;
      throw BadRecord(
          str::format(R"("{}" stands beside "{}"; it belongs in each game)", key, name));
    }
    wrapper = wrapper.find(name).value_or(Value());  // throws if there is a second
  }
}

}  // namespace nimsum
