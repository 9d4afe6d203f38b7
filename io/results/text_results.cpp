#include <array>

#include "io/results/result_writer.h"
#include "io/results/text_speller.h"

namespace nimsum {
namespace {

class TextResults final : public ResultWriter {
 public:
  explicit TextResults(const ResultShape& shape)
      : style_(shape.style), speller_(shape.style, shape.file) {
    for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
      const Template& line = style_.line(verdict);
      const std::string text = line.pieces().empty() ? "\n" : line.pieces()[0].text + '\n';
      short_lines_ = short_lines_ && line.constant() && text.size() <= kShort;
      text.copy(lines_[static_cast<std::size_t>(verdict)].data(), kShort);
      lengths_[static_cast<std::size_t>(verdict)] = text.size();
    }
  }

  std::size_t write(Solution& solution, Bytes& out) override {
    if (short_lines_) return write_short_lines(solution.verdicts(), out);
    return write_some(solution.verdicts().size(), out, [&](std::size_t i) {
      for (const Template::Piece& piece : style_.line(solution.verdict(i)).pieces()) {
        piece.name == Name::literal ? put(out, piece.text)
                                    : speller_.put_value(out, piece.name, solution, i);
      }
      put(out, '\n');
    });
  }

  void write_error(std::uint64_t /*case_number*/, std::string_view /*id*/, std::string_view cause,
                   Bytes& out) override {
    put(out, "error\t");
    put(out, cause);
    put(out, '\n');
  }

 private:
  static constexpr std::size_t kShort = 16;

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
  bool short_lines_ = true;
  std::array<std::array<char, kShort>, 2> lines_{};
  std::array<std::size_t, 2> lengths_{};
};

}  // namespace

std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape) {
  return std::make_unique<TextResults>(shape);
}

}  // namespace nimsum
