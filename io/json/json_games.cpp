#include "io/base/digits.h"
#include "io/base/json_text.h"
#include "io/json/json_format.h"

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
      put(out, '{');
      if (!slice.id(i).empty()) {
        put(out, R"("id":)");
        put_json_value(out, slice.id(i));
        put(out, ',');
      }
      put(out, rule);
      put_json_numbers(out, position.piles);
      put_extras(slice, i, out);
      put(out, "}\n");
    });
  }

 private:
  static void put_extras(const Slice& slice, std::size_t i, Bytes& out) {
    if (slice.run.limits != nullptr) {
      put(out, R"(,"limit":)");
      put_number(out, slice.run.limits[i]);
    }
    if (slice.run.sets != nullptr) {
      put(out, R"(,"set":)");
      put_json_numbers(out, slice.run.set(i));
    }
    if (const std::string_view answer = slice.batch.answers[slice.first + i].raw();
        !answer.empty()) {
      put(out, R"(,"answer":)");
      put_json_value(out, answer);
    }
  }
};

}  // namespace

std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink,
                                            const GameShape& /*shape*/) {
  return std::make_unique<JsonGames>(std::move(sink));
}

}  // namespace nimsum
