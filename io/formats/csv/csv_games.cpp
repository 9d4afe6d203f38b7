
#include "core/base/format.h"
#include "io/base/digits.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/csv/csv_text.h"

namespace nimsum {
namespace {

template <class T>
void append_list_cell(Bytes& out, std::span<const T> numbers) {
  if (numbers.empty()) {
    append(out, "[]");
  } else {
    append_numbers(out, numbers, ' ');
  }
}

class CsvGames final : public GameWriter {
 public:
  CsvGames(std::unique_ptr<Sink> out, const GameShape& shape)
      : GameWriter(std::move(out)),
        fields_(shape.with_fields),
        limits_(shape.any_rule || shape.default_game->inputs().limit != Need::never),
        sets_(shape.any_rule || shape.default_game->inputs().set != Need::never) {
    emit(str::format("{}game,misere,piles{}{}{}\n", fields_ ? "id," : "", limits_ ? ",limit" : "",
                     sets_ ? ",set" : "", fields_ ? ",answer" : ""));
  }

  [[nodiscard]] bool keeps_fields() const override { return fields_; }

  std::size_t format(const Slice& slice, Bytes& out) const override {
    const Run& run = slice.run;
    if ((run.limits != nullptr && !limits_) || (run.sets != nullptr && !sets_)) {
      throw GameError("the first input left no column for this game's limit or set");
    }
    Bytes scratch;
    const auto append_field = [&](std::string_view json) {
      if (!json.empty()) append_csv_value(out, json, scratch);
    };
    return write_positions(slice, out, [&](std::size_t i, const auto& position) {
      if (fields_) append_field(slice.id(i));
      if (fields_) append(out, ',');
      append_csv_cell(out, slice.game().name());
      append(out, slice.game().misere() ? ",true," : ",false,");
      append_list_cell(out, position.piles);
      if (limits_) append(out, ',');
      if (run.limits != nullptr) append_number(out, position.limit);
      if (sets_) append(out, ',');
      if (run.sets != nullptr) append_list_cell(out, position.set);
      if (fields_) append(out, ',');
      if (fields_) append_field(slice.batch.answers[slice.first + i].raw());
      append(out, '\n');
    });
  }

 private:
  bool fields_;
  bool limits_;
  bool sets_;
};

}  // namespace

std::unique_ptr<GameWriter> make_csv_games(std::unique_ptr<Sink> sink, const GameShape& shape) {
  if (sink->is_terminal()) sink = escaping_controls(std::move(sink));
  return std::make_unique<CsvGames>(std::move(sink), shape);
}

}  // namespace nimsum
