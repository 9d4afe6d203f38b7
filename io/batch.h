#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/games/factories.h"
#include "core/run.h"
#include "io/bytes.h"
#include "io/error.h"

namespace nimsum {

// A reader's own mark for where in its block a game began. Only an error makes a place of it.
using Origin = std::uint32_t;

class Locator {
 public:
  virtual ~Locator() = default;
  virtual Place locate(Origin origin) = 0;
};

// A record that could not be read. It counts as one game.
struct Fault {
  std::string cause;
  bool fatal = true;  // otherwise --keep-going may go on to the next record
};

// Consecutive games with one rule, or one fault.
struct Segment {
  GamePointer game;
  Run run;
  std::size_t first = 0;  // its first game's index in the batch
  std::optional<Fault> fault;
  std::optional<Place> place;  // for a single game or fault that has no origin in this block

  // For a digested game: where its piles stood, and how many it had.
  std::vector<std::uint32_t> pile_places;
  std::optional<std::uint64_t> true_piles;
};

// What each game has beside its piles.
struct Extras {
  std::optional<Pile> limit;
  std::optional<std::span<const Pile>> set;
};

// The games of one block, in order. Games either stay where they were decoded, or are stored here.
class Batch {
 public:
  void clear();

  [[nodiscard]] std::size_t games() const { return games_; }
  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
  [[nodiscard]] bool failed() const;
  [[nodiscard]] std::uint64_t total_piles() const;
  [[nodiscard]] Place place_of(const Segment& segment, std::size_t game, Locator& locator) const;

  // To store a game, append its piles here and call `store_game`; or `drop_piles` if it was bad.
  [[nodiscard]] Buffer<Pile>& piles() { return piles_; }
  void store_game(const GamePointer& game, const Extras& extras, Origin origin);
  void drop_piles() { piles_.resize(stored_piles_); }
  // The same, in a segment of its own.
  Segment& store_apart(const GamePointer& game, const Extras& extras, Place place);

  // To add games in place, fill the columns that they need and call `add_run`. A column's pointer
  // in `run` only says that there is one. A game's origin is `lead` before its first pile,
  // or else in its column.
  [[nodiscard]] Extent* extent_room(std::size_t games) { return room(extents_, games); }
  [[nodiscard]] Pile* limit_room(std::size_t games) { return room(limits_, games); }
  [[nodiscard]] Origin* origin_room(std::size_t games) { return room(origins_, games); }
  void add_run(const GamePointer& game, const Run& run, std::optional<Origin> lead);
  // Adds games whose columns lie elsewhere.
  void add_whole_run(const GamePointer& game, const Run& run, Place place);

  void add_fault(Fault fault, Origin origin);
  void add_fault(Fault fault, Place place);

  // Points the runs at their columns, once these have stopped growing.
  void seal();

  // Ids and answers are JSON values, as the input spelled them. Labels are what --by asked for.
  TextColumn ids;
  TextColumn answers;
  TextColumn labels;
  std::string ignored_field;  // one of the fields that were not read, if any was asked for
  std::vector<std::string> notes;
  std::uint64_t first_case = 1;

 private:
  enum class Storage : std::uint8_t { stored, in_place, elsewhere };
  struct Layout {
    Storage storage = Storage::elsewhere;
    std::optional<Origin> lead;
    bool limits = false;
    bool sets = false;
  };

  // Columns are indexed by game, with gaps where games do not use them.
  template <class T>
  T* room(Buffer<T>& column, std::size_t games) {
    column.resize(games_ + games);
    return column.data() + games_;
  }
  Segment& open_segment(const GamePointer& game, Layout layout);
  void store_in_last_segment(const Extras& extras, Origin origin);

  std::vector<Segment> segments_;
  std::vector<Layout> layouts_;
  std::size_t games_ = 0;
  std::size_t stored_piles_ = 0;
  Buffer<Pile> piles_;
  Buffer<Extent> extents_;
  Buffer<Pile> limits_;
  Buffer<Extent> sets_;
  Buffer<Pile> members_;
  Buffer<Origin> origins_;
};

}  // namespace nimsum
