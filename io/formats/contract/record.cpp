#include "io/formats/contract/record.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

using NamedSlot = std::pair<Slot, std::string_view>;
constexpr auto kSlots = std::to_array<NamedSlot>({{Slot::n, "n"},
                                                  {Slot::piles, "piles"},
                                                  {Slot::pile, "pile"},
                                                  {Slot::limit, "limit"},
                                                  {Slot::set_size, "set_size"},
                                                  {Slot::set, "set"},
                                                  {Slot::skip, "skip"}});

std::string_view name_of(Slot slot) {
  return std::ranges::find(kSlots, slot, &NamedSlot::first)->second;
}

Slot slot_named(std::string_view wanted) {
  std::vector<std::string_view> names;
  for (const auto& [slot, name] : kSlots) {
    if (name == wanted) return slot;
    names.push_back(name);
  }
  throw Error(str::format("a record has no {}; its parts are {}", quote(wanted), listed(names)));
}

}  // namespace

Record::Record(std::string_view names) {
  for (const std::string_view name : split_words(names, " ,\t/")) {
    slots_.push_back(slot_named(name));
    lines_.push_back(static_cast<std::size_t>(std::count(names.data(), name.data(), '/')));
  }
  if (names.find('/') == std::string_view::npos) lines_.clear();
  if (has(Slot::pile) == has(Slot::piles)) throw Error("a record needs either piles or pile");
  for (const Slot slot : {Slot::n, Slot::piles, Slot::limit, Slot::set_size, Slot::set}) {
    if (count(slot) > 1) throw Error(str::format("a record has {} only once", name_of(slot)));
  }
  check_order();
}

void Record::check_order() const {
  for (const auto& [size, list] : {std::pair{Slot::n, Slot::piles}, {Slot::set_size, Slot::set}}) {
    if (has(size) && (!has(list) || index_of(list) < index_of(size))) {
      throw Error(str::format("in a record, {} comes before {}", name_of(size), name_of(list)));
    }
    if (has(list) && !has(size) && slots_.back() != list) {
      throw Error(str::format("without {}, {} must end the record", name_of(size), name_of(list)));
    }
  }
}

void Record::check_against(const Game& game) const {
  const Inputs& inputs = game.inputs();
  for (const auto& [slot, need] : {std::pair{Slot::limit, inputs.limit}, {Slot::set, inputs.set}}) {
    if (has(slot) ? need == Need::never : need == Need::always) {
      throw Error(str::format("the record '{}' has {} {}, which {} {}", spelled(),
                              has(slot) ? "a" : "no", name_of(slot), game.name(),
                              has(slot) ? "has no use for" : "needs"));
    }
  }
}

Record Record::of(const Game& game, Layout layout, const std::optional<Record>& given) {
  Record record = given.value_or(Record(game.inputs().record));
  if (!given && layout == Layout::lines) std::erase(record.slots_, Slot::n);
  record.check_against(game);
  if (record.open_ended() && layout != Layout::lines) {
    throw Error(str::format("the record '{}' ends with its line, so its layout must be lines",
                            record.spelled()));
  }
  return record;
}

void Record::check_lines(Layout layout) const {
  if (layout == Layout::lines && breaks_between(0, slots_.size() - 1, layout))
    throw Error("the layout lines keeps a game to one line, so a / may only end the record");
}

std::size_t Record::count(Slot slot) const {
  return static_cast<std::size_t>(std::count(slots_.begin(), slots_.end(), slot));
}

std::size_t Record::index_of(Slot slot) const {
  return static_cast<std::size_t>(std::find(slots_.begin(), slots_.end(), slot) - slots_.begin());
}

std::string Record::spelled() const {
  std::string names;
  for (const Slot slot : slots_) names.append(names.empty() ? "" : " ").append(name_of(slot));
  return names;
}

bool Record::open_ended() const {
  return (has(Slot::piles) && !has(Slot::n)) || (has(Slot::set) && !has(Slot::set_size));
}

bool Record::fixed() const {
  if (has(Slot::piles) || has(Slot::set)) return false;
  const auto first = slots_.begin() + static_cast<std::ptrdiff_t>(index_of(Slot::pile));
  return std::all_of(first, first + static_cast<std::ptrdiff_t>(count(Slot::pile)),
                     [](Slot slot) { return slot == Slot::pile; });
}

}  // namespace nimsum
