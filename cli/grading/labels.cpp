#include "cli/grading/labels.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"
#include "io/formats/csv/csv_text.h"

namespace nimsum {
namespace {

std::span<const FieldValue> found_in(const Fields* answer) {
  return answer != nullptr ? std::span(answer->found) : std::span<const FieldValue>();
}

std::string computed_label(std::string_view name, const Graded& answer) {
  if (name == "turn") return std::to_string(answer.turn);
  if (name == "player") return std::to_string(answer.player());
  if (name == "expected") return std::string(name_of(answer.solution.verdict(answer.index)));
  const Game& game = answer.solution.slice().game();
  if (!game.abilities().move_lists)
    throw GameError(str::format("--by winning-moves: {}", kNoMoveLists));
  return str::format("{}", game.count_moves(answer.solution.position(answer.index)));
}

}  // namespace

// It lasts until the next call.
std::string_view Labeller::label_of(const Slice& slice, std::size_t i, const Graded& answer,
                                    std::size_t field) {
  const std::string_view name = by_[field];
  if (name == "game") return derived_ = full_name(slice.game());
  const std::string_view own = slice.batch.labels[(slice.first + i) * by_.size() + field];
  if (!own.empty()) return own;
  if (name == "file") return file_;
  if (name == "pile-count")
    return derived_ = std::to_string(answer.solution.slice().run.extent(answer.index).count);
  for (const auto& [source, value] : found_in(answer.fields)) {
    if (source->field == Field::label && source->index == field && !value.is_null())
      return trimmed(value.text(scratch_));
  }
  if (!plan_.derives(name)) return "-";
  return derived_ = computed_label(name, answer);
}

// Several labels are joined as the cells of a row are.
Tally& Labeller::group_of(const Slice& slice, std::size_t i, const Graded& answer,
                          Summary::Groups& groups) {
  joined_.clear();
  for (std::size_t field = 0; by_.size() > 1 && field < by_.size(); ++field) {
    if (field > 0) append(joined_, ',');
    append_csv_cell(joined_, label_of(slice, i, answer, field));
  }
  const std::string_view label = by_.size() > 1 ? view(joined_) : label_of(slice, i, answer, 0);
  const auto found = groups.find(label);
  if (found != groups.end()) return found->second;
  if (plan_.summary_is_json) check_fit_for_json(label);
  return groups[std::string(label)];
}

void Labeller::remember_fields(const Batch& batch, std::size_t game, const Fields* answer) {
  batch.kept.for_each(
      game, [this](std::string_view name, std::string_view /*json*/) { seen_.emplace(name); });
  for (std::size_t field = 0; field < by_.size(); ++field) {
    if (!batch.labels[game * by_.size() + field].empty()) seen_.insert(by_[field]);
  }
  for (const auto& [source, value] : found_in(answer)) {
    if (source->field == Field::label || source->field == Field::kept || source->assigned)
      seen_.insert(source->path);
  }
}

void Labeller::strike_off(std::set<std::string>& unseen) {
  for (const std::string& name : seen_) unseen.erase(lowered(name));
  seen_.clear();
  watching_ = !unseen.empty();
}

}  // namespace nimsum
