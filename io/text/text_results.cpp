#include <array>

#include "core/base/fast_path.h"
#include "io/base/digits.h"
#include "io/style/text_speller.h"
#include "io/text/text_format.h"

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
    if (took(FastPath::constant_lines, on_lines && short_lines_))
      return write_short_lines(solution.verdicts(), out);
    if (took(FastPath::default_lines, on_lines && default_style_))
      return write_default_lines(solution, out);
    return write_some(solution.verdicts().size(), out,
                      [&](std::size_t i) { write_line(solution, i, out); });
  }

  void write_error(const Batch& /*batch*/, std::size_t /*game*/, std::string_view cause,
                   Bytes& out) override {
    put(out, "error\t");
    put(out, cause);
    put(out, '\n');
  }

 private:
  static constexpr std::size_t kShort = 16;

  void write_line(Solution& solution, std::size_t i, Bytes& out) {
    speller_.put_line(out, solution, i);
    put(out, solution.slice().batch.endings[solution.slice().first + i].value_or("\n"));
  }

  std::size_t write_default_lines(Solution& solution, Bytes& out) {
    const std::size_t games = solution.verdicts().size();
    for (std::size_t i = 0; i < games; ++i) {
      const Move move = solution.move(i);
      const bool simple = move.size() == 1 && move[0].split == 0 &&
                          std::max<Pile>(move[0].size, move[0].pile + 1) < ShortNumber::kBound;
      simple ? write_default_win(move[0], out) : write_line(solution, i, out);
    }
    return games;
  }

  void write_default_win(const Part& part, Bytes& out) const {
    const ShortNumber pile(part.pile + style_.index_base);
    const ShortNumber size(part.size);
    const ShortNumber left(part.left);
    char* at = pile.write(write_text(out.room(32), "win\t"));
    at = size.write(write_text(at, ":"));
    at = left.write(write_text(at, "->"));
    out.extend_to(write_text(at, "\n"));
  }

  // Copies a fixed size and keeps a part, so that no branch depends on a verdict.
  std::size_t write_short_lines(std::span<const Verdict> verdicts, Bytes& out) const {
    const auto lines = lines_;
    const auto lengths = lengths_;
    char* at = out.room(verdicts.size() * kShort);
    for (const Verdict verdict : verdicts) {
      std::memcpy(at, lines[static_cast<std::size_t>(verdict)].data(), kShort);
      at += lengths[static_cast<std::size_t>(verdict)];
    }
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
