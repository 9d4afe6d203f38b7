#include "io/formats/common/record.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

using NamedItem = std::pair<RecordItem, std::string_view>;
constexpr auto kRecordItemNames = std::to_array<NamedItem>({{RecordItem::n, "n"},
                                                            {RecordItem::piles, "piles"},
                                                            {RecordItem::pile, "pile"},
                                                            {RecordItem::limit, "limit"},
                                                            {RecordItem::set_size, "set_size"},
                                                            {RecordItem::set, "set"},
                                                            {RecordItem::skip, "skip"}});

std::string_view name_of(RecordItem item) {
  return std::ranges::find(kRecordItemNames, item, &NamedItem::first)->second;
}

RecordItem item_named(std::string_view wanted) {
  std::vector<std::string_view> names;
  for (const auto& [item, name] : kRecordItemNames) {
    if (name == wanted) return item;
    names.push_back(name);
  }
  throw Error(str::format("a record has no {}; its parts are {}", quote(wanted), listed(names)));
}

}  // namespace

Record::Record(std::string_view names) {
  for (const std::string_view name : split_words(names, " ,\t/")) {
    items_.push_back(item_named(name));
    lines_.push_back(static_cast<std::size_t>(std::count(names.data(), name.data(), '/')));
  }
  if (names.find('/') == std::string_view::npos) lines_.clear();
  if (has(RecordItem::pile) == has(RecordItem::piles))
    throw Error("a record needs either piles or pile");
  for (const RecordItem item : {RecordItem::n, RecordItem::piles, RecordItem::limit,
                                RecordItem::set_size, RecordItem::set}) {
    if (count(item) > 1) throw Error(str::format("a record has {} only once", name_of(item)));
  }
  check_order();
}

void Record::check_order() const {
  for (const auto& [size, list] :
       {std::pair{RecordItem::n, RecordItem::piles}, {RecordItem::set_size, RecordItem::set}}) {
    if (has(size) && (!has(list) || index_of(list) < index_of(size))) {
      throw Error(str::format("in a record, {} comes before {}", name_of(size), name_of(list)));
    }
    if (has(list) && !has(size) && items_.back() != list) {
      throw Error(str::format("without {}, {} must end the record", name_of(size), name_of(list)));
    }
  }
}

void Record::check_against(const Game& game) const {
  const Inputs& inputs = game.inputs();
  for (const auto& [item, need] :
       {std::pair{RecordItem::limit, inputs.limit}, {RecordItem::set, inputs.set}}) {
    if (has(item) ? need == Need::never : need == Need::always) {
      throw Error(str::format("the record '{}' has {} {}, which {} {}", to_string(),
                              has(item) ? "a" : "no", name_of(item), game.name(),
                              has(item) ? "has no use for" : "needs"));
    }
  }
}

Record Record::of(const Game& game, Layout layout, const std::optional<Record>& given) {
  Record record = given.value_or(Record(game.inputs().record));
  if (!given && layout == Layout::lines) std::erase(record.items_, RecordItem::n);
  record.check_against(game);
  if (record.open_ended() && layout != Layout::lines) {
    throw Error(str::format("the record '{}' ends with its line, so its layout must be lines",
                            record.to_string()));
  }
  return record;
}

void Record::check_lines(Layout layout) const {
  if (layout == Layout::lines && breaks_between(0, items_.size() - 1, layout))
    throw Error("the layout lines keeps a game to one line, so a / may only end the record");
}

std::size_t Record::count(RecordItem item) const {
  return static_cast<std::size_t>(std::count(items_.begin(), items_.end(), item));
}

std::size_t Record::index_of(RecordItem item) const {
  return static_cast<std::size_t>(std::find(items_.begin(), items_.end(), item) - items_.begin());
}

std::string Record::to_string() const {
  std::string names;
  for (const RecordItem item : items_) names.append(names.empty() ? "" : " ").append(name_of(item));
  return names;
}

bool Record::open_ended() const {
  return (has(RecordItem::piles) && !has(RecordItem::n)) ||
         (has(RecordItem::set) && !has(RecordItem::set_size));
}

bool Record::fixed() const {
  if (has(RecordItem::piles) || has(RecordItem::set)) return false;
  const auto first = items_.begin() + static_cast<std::ptrdiff_t>(index_of(RecordItem::pile));
  return std::all_of(first, first + static_cast<std::ptrdiff_t>(count(RecordItem::pile)),
                     [](RecordItem item) { return item == RecordItem::pile; });
}

}  // namespace nimsum
