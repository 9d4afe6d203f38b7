#include "io/batch/batch.h"

#include <algorithm>
#include <cassert>

#include "core/base/fast_path.h"

namespace nimsum {
namespace {

// If all games have the same number of piles and are evenly spaced, replaces the run's extents with
// a stride, which allows faster kernels.
void detect_regular_layout(Run& run) {
  const Extent first = run.extents[0];
  const std::uint32_t stride = run.games > 1 ? run.extents[1].start - first.start : first.count;
  for (std::uint32_t game = 1; game < run.games; ++game) {
    const Extent extent = run.extents[game];
    if (extent.count != first.count || extent.start != first.start + game * stride) return;
  }
  run.extents = nullptr;
  run.first = first;
  run.stride = stride;
}

}  // namespace

void Batch::clear() {
  constexpr std::size_t kWorthKeeping = std::size_t{1} << 20;
  if (piles_.size() > kWorthKeeping) piles_ = {};
  piles_.resize(0);
  segments_.clear();
  columns_.clear();
  open_ = {};
  may_mix_ = false;
  rules_.clear();
  supplied_piles_.reset();
  members_.resize(0);
  games_ = linked_games_ = stored_piles_ = 0;
  ids.clear();
  answers.clear();
  extra_texts.clear();
  extra_members.clear();
  endings.clear();
  ignored_field.clear();
  notes.clear();
}

bool Batch::failed() const {
  if (segments_.empty()) return false;
  const std::unique_ptr<RecordError>& error = segments_.back().error;
  return error && error->fatal;
}

std::uint64_t Batch::total_piles() const {
  std::uint64_t total = 0;
  for (const Segment& segment : segments()) {
    total += segment.original_pile_count.value_or(segment.run.total_piles());
  }
  return total;
}

Location Batch::location_of(const Segment& segment, std::size_t game, Locator& locator) const {
  if (segment.location) return *segment.location;
  const Columns& columns = columns_[&segment - segments_.data()];
  if (columns.storage == Storage::stored || columns.storage == Storage::elsewhere)
    return locator.locate(origins_[segment.first + game]);
  return locator.locate(segment.run.extent(game).start - columns.lead);
}

[[gnu::always_inline]] inline Segment& Batch::open_segment(const GamePointer& game,
                                                           Columns columns) {
  assert(!failed());
  columns_.push_back(columns);
  open_ = {};
  return segments_.emplace_back(game, games_);
}

void Batch::open_stored_segment(const GamePointer& game, const Extras& extras) {
  open_segment(game, {Storage::stored, {}, extras.limit.has_value(), extras.set.has_value()});
  open_ = {game.get(), extras.limit.has_value(), extras.set.has_value()};
}

void Batch::mix_or_open_segment(const GamePointer& game, const Extras& extras) {
  if (!may_mix_ || open_.game == nullptr || !rules_.has_room(2))
    return open_stored_segment(game, extras);
  Segment& last = segments_.back();
  limits_.resize(games_);
  sets_.resize(games_);
  for (std::size_t i = last.first; i < games_; ++i) {
    rules_.set(i, last.game, open_.limits, open_.sets);
    if (!open_.limits) limits_[i] = 0;
    if (!open_.sets) sets_[i] = {};
  }
  columns_.back().limits = columns_.back().sets = true;
  last.mixed = open_.mixed = true;
}

Segment& Batch::store(const GamePointer& game, Buffer<Pile>& piles, const Extras& extras,
                      Location location) {
  constexpr std::size_t kWorthCopying = 1024;
  if (piles.size() > kWorthCopying && piles_.empty()) {
    std::swap(piles_, piles);
  } else {
    piles_.append(piles.span());
  }
  open_stored_segment(game, extras);
  open_ = {};
  Segment& segment = segments_.back();
  segment.location = location;
  store_in_last_segment(extras, 0);
  return segment;
}

void Batch::supply_piles(const Numbers& piles, std::span<const std::uint32_t> ends) {
  assert(stored_piles_ == 0 && ends.size() == games_);
  supplied_piles_ = piles;
  linked_games_ = 0;
  extents_.resize(games_);
  std::uint32_t start = 0;
  for (std::size_t i = 0; i < games_; start = ends[i++]) extents_[i] = {start, ends[i] - start};
}

void Batch::borrow(const GamePointer& game, const Run& run, Origin lead) {
  if (run.games == 0) return;
  count_use(FastPath::games_in_place);
  open_segment(game, {Storage::in_place, lead, run.limits != nullptr, false}).run = run;
  games_ += run.games;
}

void Batch::borrow(const GamePointer& game, const Run& run, Location location) {
  Segment& segment = open_segment(game, {});
  segment.run = run;
  segment.location = location;
  games_ += run.games;
}

void Batch::borrow(const Batch& other) {
  assert(other.segments_.size() == 1 && other.linked_games_ == other.games_);
  count_use(FastPath::framed_ahead);
  const Segment& segment = other.segments_[0];
  open_segment(segment.game, {Storage::other_batch, other.columns_[0].lead}).run = segment.run;
  games_ += segment.run.games;
}

void Batch::add_error(RecordError error, Origin origin) {
  *room(origins_, 1) = origin;
  open_segment(nullptr, {}).error = std::make_unique<RecordError>(std::move(error));
  ++games_;
}

void Batch::add_error(RecordError error, Location location) {
  add_error(std::move(error), Origin{0});
  segments_.back().location = location;
}

void Batch::note_record(std::string_view text, bool strict) {
  if (strict) throw BadRecord(refused_by_strict(text));
  if (std::ranges::count(notes, text, &GameNote::text) == 0)
    notes.push_back({games_, std::string(text)});
}

void Batch::note_input(const Note& note, bool strict) {
  if (failed()) return;
  if (strict) return add_error({refused_by_strict(note.text)}, note.location);
  notes.push_back({games_, note.text});
}

void Batch::link_runs() const {
  linked_games_ = games_;
  const Numbers stored = supplied_piles_.value_or(piles_.span());
  for (std::size_t i = 0; i < segments_.size(); ++i) {
    const Columns& columns = columns_[i];
    const std::size_t first = segments_[i].first;
    Run& run = segments_[i].run;
    if (columns.storage == Storage::elsewhere || columns.storage == Storage::other_batch) continue;
    if (columns.storage == Storage::stored) run.numbers = stored;
    if (columns.limits) run.limits = limits_.data() + first;
    if (columns.sets) run.sets = sets_.data() + first;
    run.members = members_.data();
    if (columns.storage == Storage::stored || !run.regular()) {
      run.extents = extents_.data() + first;
      detect_regular_layout(run);
    }
  }
}

}  // namespace nimsum
