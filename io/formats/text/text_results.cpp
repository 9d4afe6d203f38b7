#include <array>

#include "core/base/fast_path.h"
#include "io/base/digits.h"
#include "io/formats/text/text_format.h"
#include "io/spelling/text_speller.h"

namespace nimsum {
namespace {

class TextResults final : public ResultWriter {
 public:
  explicit TextResults(const ResultShape& shape)
      : style_(shape.style),
        speller_(shape.style, shape.file),
        default_style_(style_.is_default()) {
    for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
      const Template& line = style_.line(verdict);
      const std::string text = line.pieces().empty() ? "\n" : line.pieces()[0].text + '\n';
      short_lines_ = short_lines_ && line.constant() && text.size() <= kShort;
      text.copy(lines_[static_cast<std::size_t>(verdict)].data(), kShort);
      lengths_[static_cast<std::size_t>(verdict)] = text.size();
    }
  }

  std::size_t write(Solution& solution, Bytes& out) override {
    const bool on_lines = solution.slice().batch.endings.blank();
    if (count_use(FastPath::constant_lines, on_lines && short_lines_))
      return write_short_lines(solution.verdicts(), out);
    if (count_use(FastPath::default_lines, on_lines && default_style_))
      return write_default_lines(solution, out);
    return write_some(solution.verdicts().size(), out,
                      [&](std::size_t i) { write_line(solution, i, out); });
  }

  void write_error(const Batch& /*batch*/, std::size_t /*game*/, std::string_view cause,
                   Bytes& out) override {
    append(out, "error\t");
    append(out, cause);
    append(out, '\n');
  }

 private:
  static constexpr std::size_t kShort = 16;

  void write_line(Solution& solution, std::size_t i, Bytes& out) {
    speller_.append_line(out, solution, i);
    append(out, solution.slice().batch.endings[solution.slice().first + i].value_or("\n"));
  }

  std::size_t write_default_lines(Solution& solution, Bytes& out) {
    const std::size_t games = solution.verdicts().size();
    for (std::size_t i = 0; (i = write_simple_wins(solution, i, out)) < games; ++i)
      write_line(solution, i, out);
    return games;
  }

  // Gives the first game that is not won by one short move.
  std::size_t write_simple_wins(const Solution& solution, std::size_t i, Bytes& out) const {
    constexpr std::size_t kLongestLine = 32;
    const std::size_t games = solution.verdicts().size();
    const Pile index_base = style_.index_base;
    char* at = out.room((games - i) * kLongestLine);
    for (; i < games; ++i) {
      const Move move = solution.move(i);
      if (move.size() != 1) break;
      const Part part = move[0];
      if (part.split != 0 || std::max<Pile>(part.size, part.pile + 1) >= ShortNumber::kBound) break;
      at = write_small_number(write_text(at, "win\t"), part.pile + index_base);
      at = ShortNumber(part.size).write(write_text(at, ":"));
      at = write_text(ShortNumber(part.left).write(write_text(at, "->")), "\n");
    }
    out.extend_to(at);
    return i;
  }

  // Copies a fixed size and keeps a part, so that no branch depends on a verdict. Loading eight
  // verdicts at once keeps the stores from waiting for each.
  std::size_t write_short_lines(std::span<const Verdict> verdicts, Bytes& out) const {
    const auto lines = lines_;
    const std::size_t lose_length = lengths_[0];
    const std::size_t win_is_longer = lengths_[1] - lose_length;  // it may wrap around
    char* at = out.room(verdicts.size() * kShort);
    const auto write_one = [&](std::size_t wins) {
      std::memcpy(at, lines[wins].data(), kShort);
      at += lose_length + wins * win_is_longer;
    };
    std::size_t done = 0;
    for (; done + 8 <= verdicts.size(); done += 8) {
      const auto eight = load<std::uint64_t>(reinterpret_cast<const char*>(&verdicts[done]));
      for (std::size_t i = 0; i < 8; ++i) write_one(eight >> 8 * i & 1);
    }
    for (const Verdict verdict : verdicts.subspan(done))
      write_one(static_cast<std::size_t>(verdict));
    out.extend_to(at);
    return verdicts.size();
  }

  const Style& style_;
  TextSpeller speller_;
  bool default_style_;
  bool short_lines_ = true;
  std::array<std::array<char, kShort>, 2> lines_{};
  std::array<std::size_t, 2> lengths_{};
};

}  // namespace

std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape) {
  return std::make_unique<TextResults>(shape);
}

}  // namespace nimsum
