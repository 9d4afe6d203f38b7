#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/game.h"
#include "core/model/run.h"
#include "io/base/bytes.h"
#include "io/base/error.h"
#include "io/batch/field_columns.h"
#include "io/batch/rule_column.h"

namespace nimsum {

// Where in its block a game began, in the reader's own terms: a byte or a number. Finding its line
// and column is slow, and is left to a Locator until an error needs them.
using Origin = std::uint32_t;

class Locator {
 public:
  virtual ~Locator() = default;
  virtual Location locate(Origin origin) = 0;
};

// A record that could not be read. It counts as one game.
struct RecordError {
  std::string cause;
  bool fatal = true;  // otherwise --keep-going may go on to the next record
};

// Consecutive games with one rule, games with mixed rules, or one error.
struct Segment {
  // A constructor spares each new segment from being zeroed whole, which is slow.
  Segment(GamePointer its_game, std::size_t its_first)
      : game(std::move(its_game)), first(its_first) {}

  GamePointer game;
  Run run;
  // In a mixed segment, `game` is only the first game's rule. Batch::rules has each game's, and
  // says whether it has a limit and a set.
  bool mixed = false;
  std::size_t first;  // its first game's index in the batch
  std::unique_ptr<RecordError> error;
  std::optional<Location> place;  // for a single game or error that has no origin in this block

  // For a digested game: where its piles stood, and how many it had.
  std::vector<std::uint32_t> pile_places;
  std::optional<std::uint64_t> true_piles;
};

// What each game has beside its piles.
struct Extras {
  std::optional<Pile> limit;
  std::optional<std::span<const Pile>> set;
};

// Says how doubtful input was read, and is shown before the result of this game of a batch.
struct GameNote {
  std::size_t game;
  std::string text;
};

// The games of one block, in order. One thread uses it at a time.
class Batch {
 public:
  void clear();

  [[nodiscard]] std::size_t games() const { return games_; }
  // Their runs last until a game is added.
  [[nodiscard]] const std::vector<Segment>& segments() const {
    if (linked_games_ != games_) link_runs();
    return segments_;
  }
  // Points the runs at their columns, which move as they grow.
  void link_runs() const;
  [[nodiscard]] const RuleColumn& rules() const { return rules_; }
  [[nodiscard]] bool failed() const;
  [[nodiscard]] std::uint64_t total_piles() const;
  [[nodiscard]] Location location_of(const Segment& segment, std::size_t game,
                                     Locator& locator) const;

  // Until it is cleared, games that are stored with an Origin may share a mixed segment.
  void allow_mixed_rules() { may_mix_ = true; }

  // A game is stored, which copies it. One with a Location gets a segment of its own, and its piles
  // are taken from the buffer, so that a giant game is never held twice.
  void store(const GamePointer& game, std::span<const Pile> piles, const Extras& extras,
             Origin origin);
  Segment& store(const GamePointer& game, Buffer<Pile>& piles, const Extras& extras,
                 Location place);
  // For games that were all stored with no piles. Those of game i end at `ends[i]`.
  void supply_piles(const Numbers& piles, std::span<const std::uint32_t> ends);

  // Or a run is borrowed, and stays where it was decoded. With a `lead`, any extents and limits lie
  // in the room that these give, and a game's origin is so many numbers before its first pile.
  void borrow(const GamePointer& game, const Run& run, Origin lead);
  void borrow(const GamePointer& game, const Run& run, Location place);
  // The one run of another batch, which is linked and stays as it is.
  void borrow(const Batch& other);
  [[nodiscard]] Extent* extent_room(std::size_t games) { return room(extents_, games); }
  [[nodiscard]] Pile* limit_room(std::size_t games) { return room(limits_, games); }

  void add_error(RecordError error, Origin origin);
  void add_error(RecordError error, Location place);

  // Says how the record that is being read was understood. If `strict`, throws BadRecord instead.
  void note_record(std::string_view text, bool strict);
  // Says so of the input as a whole, behind its games. If `strict`, adds a fatal error instead.
  void note_input(const Note& note, bool strict);

  TextColumn ids;  // as JSON
  ValueColumn answers;
  TextColumn extra_texts;      // for each game, one entry for each path of Field::extra_text
  MemberColumn extra_members;  // the values of Field::extra_json
  EndingColumn endings;
  std::string ignored_field;  // one of the fields that were not read, if any was asked for
  std::vector<GameNote> notes;
  std::uint64_t first_case = 1;

 private:
  enum class Storage : std::uint8_t { stored, in_place, other_batch, elsewhere };
  // Where a segment's piles lie, and which columns it uses.
  struct Columns {
    Storage storage = Storage::elsewhere;
    Origin lead = 0;
    bool limits = false;
    bool sets = false;
  };

  // Columns are indexed by game, with gaps where games do not use them.
  template <class T>
  [[gnu::always_inline]] T* room(Buffer<T>& column, std::size_t games) {
    column.resize(games_ + games);
    return column.data() + games_;
  }
  Segment& open_segment(const GamePointer& game, Columns columns);
  void open_stored_segment(const GamePointer& game, const Extras& extras);
  void mix_or_open_segment(const GamePointer& game, const Extras& extras);
  void store_in_last_segment(const Extras& extras, Origin origin);

  mutable std::vector<Segment> segments_;
  mutable std::size_t linked_games_ = 0;
  std::vector<Columns> columns_;
  // What a stored game must be like to join the last segment.
  struct {
    const Game* game = nullptr;
    bool limits = false;
    bool sets = false;
    bool mixed = false;  // any game may join
  } open_;
  bool may_mix_ = false;
  RuleColumn rules_;
  std::size_t games_ = 0;
  std::size_t stored_piles_ = 0;
  Buffer<Pile> piles_;
  std::optional<Numbers> supplied_piles_;
  Buffer<Extent> extents_;
  Buffer<Pile> limits_;
  Buffer<Extent> sets_;
  Buffer<Pile> members_;
  Buffer<Origin> origins_;
};

// These two run for each record, and are inline for speed.
[[gnu::always_inline]] inline void Batch::store_in_last_segment(const Extras& extras,
                                                                Origin origin) {
  *room(origins_, 1) = origin;
  *room(extents_, 1) = {static_cast<std::uint32_t>(stored_piles_),
                        static_cast<std::uint32_t>(piles_.size() - stored_piles_)};
  stored_piles_ = piles_.size();
  if (extras.limit) *room(limits_, 1) = *extras.limit;
  if (extras.set) {
    *room(sets_, 1) = {static_cast<std::uint32_t>(members_.size()),
                       static_cast<std::uint32_t>(extras.set->size())};
    members_.append(*extras.set);
  }
  ++segments_.back().run.games;
  ++games_;
}

[[gnu::always_inline]] inline void Batch::store(const GamePointer& game,
                                                std::span<const Pile> piles, const Extras& extras,
                                                Origin origin) {
  if (!piles.empty()) piles_.append(piles);
  const bool limit = extras.limit.has_value();
  const bool set = extras.set.has_value();
  if (open_.mixed ? !rules_.has_room(1)
                  : open_.game != game.get() || open_.limits != limit || open_.sets != set)
    mix_or_open_segment(game, extras);
  if (open_.mixed) {
    rules_.set(games_, game, limit, set);
    *room(limits_, 1) = 0;
    *room(sets_, 1) = {};
  }
  store_in_last_segment(extras, origin);
}

}  // namespace nimsum
