#include "io/base/digits.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_format.h"

namespace nimsum {
namespace {

class JsonGames final : public GameWriter {
 public:
  using GameWriter::GameWriter;

  [[nodiscard]] bool keeps_fields() const override { return true; }

  std::size_t format(const Slice& slice, Bytes& out) const override {
    const std::string rule = R"("game":")" + slice.game().name() +
                             (slice.game().misere() ? R"(","misere":true,)" : R"(",)") +
                             R"("piles":)";
    return write_positions(slice, out, [&](std::size_t i, const auto& position) {
      append(out, '{');
      if (!slice.id(i).empty()) {
        append(out, R"("id":)");
        append_json_value(out, slice.id(i));
        append(out, ',');
      }
      append(out, rule);
      append_json_numbers(out, position.piles);
      append_extras(slice, i, out);
      append(out, "}\n");
    });
  }

 private:
  static void append_extras(const Slice& slice, std::size_t i, Bytes& out) {
    if (slice.run.limits != nullptr) {
      append(out, R"(,"limit":)");
      append_number(out, slice.run.limits[i]);
    }
    if (slice.run.sets != nullptr) {
      append(out, R"(,"set":)");
      append_json_numbers(out, slice.run.set(i));
    }
    if (const std::string_view answer = slice.batch.answers[slice.first + i].raw();
        !answer.empty()) {
      append(out, R"(,"answer":)");
      append_json_value(out, answer);
    }
  }
};

}  // namespace

std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink,
                                            const GameShape& /*shape*/) {
  return std::make_unique<JsonGames>(std::move(sink));
}

}  // namespace nimsum
