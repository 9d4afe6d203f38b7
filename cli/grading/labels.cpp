#include "cli/grading/labels.h"

#include <bit>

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

// A provisional key is a sequence of labels, one for each name in --by. Each is stored as this
// header followed by the label's text.
struct LabelHeader {
  std::uint32_t length;
  std::uint32_t is_own;  // the label is a field of the record, and was not computed
};

struct Label {
  std::string_view text;
  bool is_own;
};

void append_label(Bytes& key, Label label) {
  const LabelHeader header{static_cast<std::uint32_t>(label.text.size()), label.is_own ? 1U : 0U};
  const auto bytes = std::bit_cast<std::array<char, sizeof header>>(header);
  append(key, std::string_view(bytes.data(), bytes.size()));
  append(key, label.text);
}

std::vector<Label> labels_in(std::string_view key) {
  std::vector<Label> labels;
  while (!key.empty()) {
    const auto header = load<LabelHeader>(key.data());
    labels.push_back({key.substr(sizeof header, header.length), header.is_own != 0});
    key.remove_prefix(sizeof header + header.length);
  }
  return labels;
}

}  // namespace

// Returns the label from the game's or the answer's record, or nullopt if it must be computed. The
// view is valid until the next call. `game` is always computed, because records can write the same
// rule in many ways.
std::optional<std::string_view> Labeller::own_label(const Slice& slice, std::size_t i,
                                                    const Graded& answer, std::size_t field) {
  const std::string_view name = by_[field];
  if (name == "game") return std::nullopt;
  const std::string_view own = slice.batch.extra_texts[(slice.first + i) * by_.size() + field];
  if (!own.empty()) return own;
  if (name == "file" || name == "pile-count") return std::nullopt;
  for (const auto& [source, value] : found_in(answer.fields)) {
    if (source->field == Field::extra_text && source->index == field && !value.is_null())
      return trimmed(value.text(scratch_));
  }
  return std::nullopt;
}

std::string Labeller::computed_label(std::string_view name, const Slice& slice,
                                     const Graded& answer) const {
  if (!plan_.can_compute_label(name)) return "-";
  if (name == "game") return full_name(slice.game());
  if (name == "file") return file_;
  if (name == "turn") return std::to_string(answer.turn);
  if (name == "player") return std::to_string(answer.player());
  if (name == "expected") return std::string(name_of(answer.solution.verdict(answer.index)));
  const Slice& answered = answer.solution.slice();
  if (name == "pile-count") return std::to_string(answered.run.extent(answer.index).count);
  if (!answered.game().capabilities().move_lists)
    throw GameError(str::format("--by winning-moves: {}", kNoMoveLists));
  return str::format("{}", answered.game().count_moves(answer.solution.position(answer.index)));
}

Tally& Labeller::group_of(const Slice& slice, std::size_t i, const Graded& answer,
                          Summary::Groups& groups) {
  key_.clear();
  for (std::size_t field = 0; field < by_.size(); ++field) {
    if (const std::optional<std::string_view> own = own_label(slice, i, answer, field)) {
      append_label(key_, {*own, true});
    } else {
      append_label(key_, {computed_label(by_[field], slice, answer), false});
    }
  }
  const auto found = groups.find(view(key_));
  if (found != groups.end()) return found->second;
  if (plan_.summary_is_json) {
    for (const Label& label : labels_in(view(key_))) check_fit_for_json(label.text);
  }
  return groups[std::string(view(key_))];
}

void Labeller::remember_fields(const Batch& batch, std::size_t game, const Fields* answer) {
  batch.extra_members.for_each(
      game, [this](std::string_view name, std::string_view /*json*/) { seen_.emplace(name); });
  for (std::size_t field = 0; field < by_.size(); ++field) {
    if (!batch.extra_texts[game * by_.size() + field].empty()) seen_.insert(by_[field]);
  }
  for (const auto& [source, value] : found_in(answer)) {
    if (is_copied(source->field) || source->assigned()) seen_.insert(source->path);
  }
}

void Labeller::remove_seen_fields(std::set<std::string>& unseen) {
  for (const std::string& name : seen_) unseen.erase(lowered(name));
  seen_.clear();
  watching_ = !unseen.empty();
}

// If --by has several names, a group's labels are joined like the cells of a CSV row.
Summary::Groups resolve_groups(Summary::Groups provisional) {
  std::set<std::size_t> own_fields;
  for (const auto& [key, tally] : provisional) {
    for (std::size_t field = 0; const Label& label : labels_in(key)) {
      if (label.is_own) own_fields.insert(field);
      ++field;
    }
  }
  Summary::Groups groups;
  Bytes joined;
  while (!provisional.empty()) {
    const auto group = provisional.extract(provisional.begin());
    const std::vector<Label> labels = labels_in(group.key());
    const auto text_of = [&](std::size_t field) {
      return labels[field].is_own || !own_fields.contains(field) ? labels[field].text : "-";
    };
    joined.clear();
    for (std::size_t field = 0; labels.size() > 1 && field < labels.size(); ++field) {
      if (field > 0) append(joined, ',');
      append_csv_cell(joined, text_of(field));
    }
    groups[std::string(labels.size() > 1 ? view(joined) : text_of(0))].merge(
        std::move(group.mapped()));
  }
  return groups;
}

}  // namespace nimsum
