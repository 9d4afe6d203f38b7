#include "cli/grading/next_round.h"

#include "core/base/format.h"
#include "io/base/json_text.h"

namespace nimsum {

// The text that --extract searches describes the old position, so it is removed along with the old
// reply.
NextRound::NextRound(const PlayPlan& plan) : fields_(plan.grading.game_fields.fields) {
  for (const FieldPath& source : fields_.all()) {
    const bool old = source.field == Field::answer || source.field == Field::extra;
    const bool renewed = plan.with_prompt && source.field == Field::extra &&
                         equal_ignoring_case(source.path, "prompt");
    if (old && source.assigned() && !renewed && fields_.first(Field::extra_json) != nullptr)
      removals_.push_back({source.path, {}});
    moves_fields_ = moves_fields_ || (source.assigned() && !old && is_standard(source.field));
  }
}

void NextRound::prepare(Bytes& rows, std::size_t start, const Round& round, std::string_view id) {
  if (!moves_fields_) return apply(rows, start, removals_);
  const Game& game = round.game();
  const Position position = round.position();
  const bool reads_misere = fields_.first(Field::misere) != nullptr;
  edits_ = removals_;
  row_.clear();
  if (!id.empty()) append_json_value(row_, id);
  put(Field::id, std::string(view(row_)));
  put(Field::game, str::format(R"("{}")", reads_misere ? game.name() : full_name(game)));
  put(Field::misere, game.misere() ? "true" : "false");
  put(Field::limit, position.limit != 0 ? std::to_string(position.limit) : "");
  put_numbers(Field::piles, position.piles);
  if (game.inputs().set == Need::always || !position.set.empty())
    put_numbers(Field::set, position.set);
  apply(rows, start, edits_);
}

void NextRound::prepare_error(Bytes& rows, std::size_t start) { apply(rows, start, removals_); }

void NextRound::put(Field field, const std::string& json) {
  for (const FieldPath& source : fields_.of(field)) {
    if (source.assigned()) edits_.push_back({source.path, json});
  }
}

// A field with one path gets the whole list. With several paths, each gets one number, and any
// remaining paths get null.
void NextRound::put_numbers(Field field, std::span<const Pile> numbers) {
  const std::span<const FieldPath> sources = fields_.of(field);
  if (sources.size() <= 1) {
    row_.clear();
    append_json_numbers(row_, numbers);
    return put(field, std::string(view(row_)));
  }
  if (numbers.size() > sources.size()) {
    throw GameError(
        str::format("the next round needs {} numbers for its {}, and --field names only {} places; "
                    "put them in one list first, as `nimsum convert --json` does",
                    numbers.size(), name_of(field), sources.size()));
  }
  for (std::size_t i = 0; i < sources.size(); ++i)
    edits_.push_back({sources[i].path, i < numbers.size() ? std::to_string(numbers[i]) : "null"});
}

void NextRound::apply(Bytes& rows, std::size_t start, std::span<const JsonEdit> edits) {
  if (edits.empty()) return;
  row_.clear();
  append(row_, view(rows).substr(start));
  rows.resize(start);
  append_edited(rows, parser_.parse(view(row_)), edits);
}

}  // namespace nimsum
