#include "io/formats/json/json_format.h"
#include "io/formats/json/json_position.h"

namespace nimsum {
namespace {

class JsonGames final : public GameWriter {
 public:
  using GameWriter::GameWriter;

  [[nodiscard]] bool keeps_fields() const override { return true; }

  std::size_t format(const Slice& slice, Bytes& out) const override {
    const std::string rule = json_rule_of(slice.game());
    return write_positions(slice, out, [&](std::size_t i, const auto& position) {
      append(out, '{');
      if (!slice.id(i).empty()) {
        append(out, R"("id":)");
        append_json_value(out, slice.id(i));
        append(out, ',');
      }
      append_json_position(out, rule, position, slice.run.sets != nullptr);
      if (const std::string_view answer = slice.batch.answers[slice.first + i].raw();
          !answer.empty()) {
        append(out, R"(,"answer":)");
        append_json_value(out, answer);
      }
      append(out, "}\n");
    });
  }
};

}  // namespace

std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink,
                                            const GameShape& /*shape*/) {
  return std::make_unique<JsonGames>(std::move(sink));
}

}  // namespace nimsum
