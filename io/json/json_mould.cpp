#include "io/json/json_mould.h"

#include <algorithm>

#include "io/chars.h"
#include "io/json/json_lists.h"

namespace nimsum {
namespace {

// The length of a whole number, or of an ASCII string without escapes; or 0.
std::size_t plain_scalar_length(std::string_view text) {
  if (!text.starts_with('"')) {
    const auto digits = std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
    return digits > 1 && text[0] == '0' ? 0 : static_cast<std::size_t>(digits);
  }
  const auto* odd = std::find_if(text.begin() + 1, text.end(), [](char c) {
    return !is_ascii(c) || c < ' ' || c == '"' || c == '\\';
  });
  return odd != text.end() && *odd == '"' ? static_cast<std::size_t>(odd - text.begin()) + 1 : 0;
}

}  // namespace

bool JsonMould::learn(JsonValue record, std::span<const Use> uses) {
  pieces_.clear();
  const char* done = record.raw().data();
  if (!add_holes(record, uses, done)) return false;
  pieces_.push_back({{done, record.raw().data() + record.raw().size()}, Hole::end});
  return true;
}

bool JsonMould::add_holes(JsonValue value, std::span<const Use> uses, const char*& done) {
  const std::string_view raw = value.raw();
  const auto add = [&](Hole hole) {
    pieces_.push_back({{done, raw.data()}, hole});
    done = raw.data() + raw.size();
    return true;
  };
  const auto use = std::find_if(uses.begin(), uses.end(), [raw](const Use& candidate) {
    return candidate.value.raw().data() == raw.data();
  });
  if (use == uses.end()) {
    bool good = true;
    if (value.kind() == JsonKind::string || value.kind() == JsonKind::number) add(Hole::ignored);
    value.for_each_child([&](JsonValue child) { good = good && add_holes(child, uses, done); });
    return good;
  }
  const auto clashes = [&](const Use& other) {
    const char* at = other.value.raw().data();
    return other.field == use->field || (at >= raw.data() && at < raw.data() + raw.size());
  };
  if (std::count_if(uses.begin(), uses.end(), clashes) > 1) return false;
  if (use->field == Field::piles) return add(Hole::piles);
  if (use->field == Field::limit) return add(Hole::limit);
  if (use->field == Field::id) return add(Hole::id);
  return use->field == Field::game || use->field == Field::misere;
}

// Both give the length of the value, or 0 if it is not plain. The last list of a record needs no
// search for its end; what lies inside is checked later.
std::size_t JsonMould::take_list(std::string_view text, const Piece& next) {
  const std::size_t close =
      next.hole == Hole::end ? text.size() - next.text.size() - 1 : text.find(']');
  if (close >= text.size() || text[0] != '[' || text[close] != ']') return 0;
  put(lists_, text.substr(1, close));
  lists_[lists_.size() - 1] = '\n';
  return close + 1;
}

std::size_t JsonMould::take_scalar(std::string_view text, Hole hole) {
  const std::string_view value = text.substr(0, plain_scalar_length(text));
  if (hole == Hole::id) ids_.push_back(value);
  if (hole != Hole::limit) return value.size();
  const std::optional<Pile> limit = read_number(value, Spelling::json);
  limits_.push_back(limit.value_or(0));
  return limit ? value.size() : 0;
}

bool JsonMould::fits(std::string_view record) {
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    const Piece& piece = pieces_[i];
    if (!record.starts_with(piece.text)) return false;
    record.remove_prefix(piece.text.size());
    if (piece.hole == Hole::end) break;
    const std::size_t length = piece.hole == Hole::piles ? take_list(record, pieces_[i + 1])
                                                         : take_scalar(record, piece.hole);
    if (length == 0) return false;
    record.remove_prefix(length);
  }
  return record.empty();
}

bool JsonMould::read(const RecordBlock& block, std::size_t first, const GamePointer& game,
                     Batch& batch) {
  const std::size_t games = block.records.size() - first;
  lists_.resize(0);
  limits_.clear();
  ids_.clear();
  for (std::size_t i = 0; i < games; ++i) {
    if (!fits(block.record(first + i))) return false;
  }
  if (!are_plain_lists(simd_, view(lists_)) || !tokenize(simd_, view(lists_), true, tokens_, ',') ||
      tokens_.line_breaks != games) {
    return false;
  }
  Extent* extents = batch.extent_room(games);
  Origin* origins = batch.origin_room(games);
  std::uint32_t start = 0;
  for (std::size_t i = 0; i < games; start = tokens_.line_ends[i++]) {
    extents[i] = {start, tokens_.line_ends[i] - start};
    origins[i] = block.records[first + i].start;
  }
  for (std::size_t i = 0; i < ids_.size(); ++i) batch.ids.set(batch.games() + i, ids_[i]);
  Run run{tokens_.numbers(), games, extents};
  if (!limits_.empty())
    run.limits = std::copy(limits_.begin(), limits_.end(), batch.limit_room(games));
  batch.add_run(game, run, std::nullopt);
  return true;
}

}  // namespace nimsum
