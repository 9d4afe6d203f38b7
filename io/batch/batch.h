// io/batch holds the games parsed from one block of input, and their solutions. A reader fills a
// `Batch`, which stores games by column and groups them into segments by rule. Each segment has a
// `Run`, a view of games that one call can solve. A command processes a segment one `Slice`
// (slice.h) at a time, and `Solution` (solution.h) solves a slice. `Rulebook` (rulebook.h) chooses
// the rule of each game, and `OpenGame` (open_game.h) accumulates a game that spans several blocks.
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

// Where a game begins in its block, in units that the reader chooses, such as a byte offset or the
// index of a number. Finding the line and column is slow, so a Locator does that only for an error.
using Origin = std::uint32_t;

class Locator {
 public:
  virtual ~Locator() = default;
  virtual Location locate(Origin origin) = 0;
};

// A record that could not be read. It counts as one game in the numbering.
struct RecordError {
  std::string cause;
  bool fatal = true;  // if false, reading may continue with the next record
};

// A part of a batch: consecutive games with one rule, consecutive games with mixed rules, or one
// error.
struct Segment {
  // This constructor avoids zero-initializing the whole of each new segment, which is slow.
  Segment(GamePointer its_game, std::size_t its_first)
      : game(std::move(its_game)), first(its_first) {}

  GamePointer game;
  Run run;
  // In a mixed segment, `game` is only the first game's rule. Batch::rules() holds each game's
  // rule, and whether that game has a limit and a set.
  bool mixed = false;
  std::size_t first;  // its first game's index in the batch
  std::unique_ptr<RecordError> error;
  std::optional<Location> location;  // set for a single game or error without an Origin

  // Set only for a game that was reduced to a NimDigest: the original index of each pile that was
  // kept, and the original number of piles.
  std::vector<std::uint32_t> pile_indices;
  std::optional<std::uint64_t> original_pile_count;
};

// A game's optional limit on takes and set of allowed takes.
struct Extras {
  std::optional<Pile> limit;
  std::optional<std::span<const Pile>> set;
};

// A warning that says how ambiguous input was interpreted. It is printed before the result of the
// game whose index in the batch is `game`.
struct GameNote {
  std::size_t game;
  std::string text;
};

// The games of one block, in input order. Only one thread may use a batch at a time.
class Batch {
 public:
  void clear();

  [[nodiscard]] std::size_t games() const { return games_; }
  // The segments' runs are valid until another game is added.
  [[nodiscard]] const std::vector<Segment>& segments() const {
    if (linked_games_ != games_) link_runs();
    return segments_;
  }
  // Updates the runs' pointers into the columns, which are reallocated as they grow.
  void link_runs() const;
  [[nodiscard]] const RuleColumn& rules() const { return rules_; }
  // Whether the batch ends in a fatal error.
  [[nodiscard]] bool failed() const;
  [[nodiscard]] std::uint64_t total_piles() const;
  [[nodiscard]] Location location_of(const Segment& segment, std::size_t game,
                                     Locator& locator) const;

  // Until the next `clear`, lets consecutive games share a segment even if their rules differ. This
  // applies to the first overload of `store`.
  void allow_mixed_rules() { may_mix_ = true; }

  // Adds a game. The first overload copies the piles. The second gives the game its own segment,
  // and may move the piles out of the buffer so that a huge game is not held twice.
  void store(const GamePointer& game, std::span<const Pile> piles, const Extras& extras,
             Origin origin);
  Segment& store(const GamePointer& game, Buffer<Pile>& piles, const Extras& extras,
                 Location location);
  // Lets a reader parse the piles of a whole block in one pass: it first calls `store` with no
  // piles for each game, and then supplies all the piles here. They are not copied. The piles of
  // game i end at index `ends[i]`.
  void supply_piles(const Numbers& piles, std::span<const std::uint32_t> ends);

  // Adds a run of games without copying its piles, which must stay valid. In the first overload,
  // any extents or limits that the run has must lie in `extent_room` and `limit_room`. `lead` is
  // how many numbers, such as a count or a limit, precede the piles in each record; it is used to
  // locate a game for an error message.
  void borrow(const GamePointer& game, const Run& run, Origin lead);
  void borrow(const GamePointer& game, const Run& run, Location location);
  // Adds the only run of `other` without copying it. `other.link_runs()` must have been called, and
  // `other` must stay unchanged while this batch is in use.
  void borrow(const Batch& other);
  // Each returns storage for the extents or limits of the next `games` games.
  [[nodiscard]] Extent* extent_room(std::size_t games) { return room(extents_, games); }
  [[nodiscard]] Pile* limit_room(std::size_t games) { return room(limits_, games); }

  void add_error(RecordError error, Origin origin);
  void add_error(RecordError error, Location location);

  // Adds a warning about the record being read, unless the batch already has the same warning. If
  // `strict`, throws BadRecord instead.
  void note_record(std::string_view text, bool strict);
  // Adds a warning about the input as a whole, to be printed after the games added so far. If
  // `strict`, adds a fatal error instead.
  void note_input(const Note& note, bool strict);

  TextColumn ids;  // as JSON
  ValueColumn answers;
  TextColumn extra_texts;      // for each game, one entry for each path of Field::extra_text
  MemberColumn extra_members;  // the values of Field::extra_json
  EndingColumn endings;
  std::string ignored_field;  // the name of one input field that was not read, for a warning
  std::vector<GameNote> notes;
  // The 1-based number of this batch's first game, as shown in results and messages.
  std::uint64_t first_case = 1;

 private:
  enum class Storage : std::uint8_t { stored, in_place, other_batch, elsewhere };
  // Where a segment's piles are stored, and which of the batch's columns it uses.
  struct Columns {
    Storage storage = Storage::elsewhere;
    Origin lead = 0;
    bool limits = false;
    bool sets = false;
  };

  // Resizes a column for `games` more games, and returns the first new entry. Columns are indexed
  // by game, so they have gaps for games that do not use them.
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
  // The properties that a stored game must have to join the last segment.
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

// The two functions below run for every record, and are inline for speed.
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
