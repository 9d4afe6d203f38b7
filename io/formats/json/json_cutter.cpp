// simdjson streams neither one big array nor records larger than its batch, so the records are cut
// out first, by their brackets and quotes.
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

class LinesCutter final : public RecordCutter {
 public:
  LinesCutter(Input& input, const ReadOptions& options)
      : RecordCutter(input, options), simd_(options.pace.simd) {}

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
  std::size_t find_end(RecordBlock& block, bool at_end) override {
    return end_of_whole_lines(view(block.bytes), at_end);
  }

  static void add_line(std::string_view line, RecordBlock& block) {
    line = trimmed(line);
    if (!line.empty() && line[0] != '#') block.add_record(line);
  }

  Simd simd_;
};

// Cuts records that may span lines: those of an array, or one after another.
class ValueCutter final : public RecordCutter {
 public:
  ValueCutter(Input& input, const ReadOptions& options, JsonLayout layout, JsonWrapper wrapper)
      : RecordCutter(input, options),
        scans_(options.pace.simd),
        layout_(layout),
        wrapper_(std::move(wrapper)) {}

  void split(RecordBlock& /*block*/) const override {}
  [[nodiscard]] bool recovers() const override { return false; }

 private:
  enum class State : std::uint8_t { first, after_comma, after_record, closed };

  // `state_` changes only together with `done`, so a text that ends too soon is scanned anew.
  std::size_t find_end(RecordBlock& block, bool at_end) override {
    const std::string_view text = view(block.bytes);
    std::size_t done = 0;
    try {
      for (std::size_t next = 0; (next = step(block, done, at_end)) != kUnfinished;) done = next;
      if (at_end && state_ != State::closed && layout_ != JsonLayout::sequence) {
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
    if (state_ == State::closed) return check_suffix(text.substr(done), at_end);
    const std::size_t at = skip_space(text, done);
    // A space of several bytes may have been cut in two.
    if (at == text.size() || (!at_end && !is_ascii(text[at]) && text.size() - at < 3)) {
      return kUnfinished;
    }
    if (layout_ == JsonLayout::sequence) return take_record(block, at, at_end);
    if (text[at] == ']' && state_ != State::after_comma) {
      state_ = State::closed;
    } else if (state_ == State::after_record && text[at] == ',') {
      state_ = State::after_comma;
    } else if (state_ == State::after_record || text[at] == ',' || text[at] == ']') {
      throw BadRecord("broken JSON: a comma between games is missing or out of place");
    } else {
      return take_record(block, at, at_end);
    }
    return at + 1;
  }

  std::size_t take_record(RecordBlock& block, std::size_t at, bool at_end) {
    const std::string_view text = view(block.bytes);
    const bool scannable = scans_.brackets != nullptr && (text[at] == '{' || text[at] == '[');
    const std::size_t length = scannable ? scans_.brackets(text.substr(at)) : 0;
    std::size_t end =
        count_use(FastPath::json_brackets, length > 0) ? at + length : json_value_end(text, at).end;
    if (end == kUnfinished && !at_end) return kUnfinished;
    end = std::min(end, text.size());
    block.add_record(text.substr(at, end - at));
    state_ = State::after_record;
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
  State state_ = State::first;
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
