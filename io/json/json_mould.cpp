#include "io/json/json_mould.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "io/chars.h"

namespace nimsum {
namespace {

// Each `take_` function gives the end of what it read, or null if that is not what stands there.
// They stop at `end` or within the padding behind it; the caller sees which.

const char* take_number(const char* at, const char* end, Pile& number) {
  const std::uint64_t values = load<std::uint64_t>(at) ^ 0x3030303030303030;
  const std::uint64_t others = ((values + 0x7676767676767676) | values) & 0x8080808080808080;
  const int digits = std::countr_zero(others) / 8;
  if (digits == 0 || (*at == '0' && digits > 1)) return nullptr;
  if (digits == 8) {
    const auto [stop, error] = std::from_chars(at, end, number);
    return error == std::errc() ? stop : nullptr;
  }
  const std::uint64_t pairs = (values << (64 - 8 * digits)) * 0x0A01 >> 8 & 0x00FF00FF00FF00FF;
  const std::uint64_t fours = pairs * 0x00640001 >> 16 & 0x0000FFFF0000FFFF;
  number = fours * 0x0000271000000001 >> 32;
  return at + digits;
}

const char* take_list(const char* at, const char* end, Buffer<Pile>& numbers) {
  if (*at != '[') return nullptr;
  Pile* out = numbers.room(static_cast<std::size_t>(end - at) / 2 + 1);
  do {
    ++at;
    if (*at == ' ') [[unlikely]]
      ++at;
    at = at < end ? take_number(at, end, *out++) : nullptr;
    if (at == nullptr) return nullptr;
  } while (*at == ',');
  numbers.extend_to(out);
  return *at == ']' ? at + 1 : nullptr;
}

// A whole number, or an ASCII string without escapes.
const char* take_scalar(const char* at, const char* end) {
  Pile ignored = 0;
  if (*at != '"') return take_number(at, end, ignored);
  at = std::find_if(at + 1, end,
                    [](char c) { return !is_ascii(c) || c < ' ' || c == '"' || c == '\\'; });
  return at != end && *at == '"' ? at + 1 : nullptr;
}

}  // namespace

void JsonMould::learn(JsonValue record, std::span<const Use> uses, GamePointer game) {
  pieces_.clear();
  game_ = std::move(game);
  const char* done = record.raw().data();
  const bool mouldable = add_holes(record, uses, done);
  pieces_.push_back({{done, record.raw().data() + record.raw().size()}, Hole::end});
  if (!mouldable) pieces_.clear();
}

bool JsonMould::add_holes(JsonValue value, std::span<const Use> uses, const char*& done) {
  const std::string_view raw = value.raw();
  const auto is_here = [raw](const Use& use) { return use.value.raw().data() == raw.data(); };
  const auto use = std::find_if(uses.begin(), uses.end(), is_here);
  const auto add = [&](Hole hole) {
    pieces_.push_back({{done, raw.data()}, hole});
    done = raw.data() + raw.size();
    return true;
  };
  if (use == uses.end()) {
    bool good = true;
    if (value.kind() == JsonKind::string || value.kind() == JsonKind::number) add(Hole::ignored);
    value.for_each_child([&](JsonValue child) { good = good && add_holes(child, uses, done); });
    return good;
  }
  const auto same_field = [&use](const Use& other) { return other.field == use->field; };
  const auto overlaps = [raw](const Use& other) {
    return other.value.raw().data() >= raw.data() &&
           other.value.raw().data() < raw.data() + raw.size();
  };
  if (std::count_if(uses.begin(), uses.end(), overlaps) > 1) return false;
  if (std::count_if(uses.begin(), uses.end(), same_field) > 1) return false;
  if (use->field == Field::piles) return value.kind() == JsonKind::array && add(Hole::piles);
  if (use->field == Field::limit) return add(Hole::limit);
  if (use->field == Field::id) return add(Hole::id);
  return use->field == Field::game || use->field == Field::misere;
}

bool JsonMould::read(std::string_view record, RecordBuilder& builder) const {
  if (pieces_.empty()) return false;
  const char* at = record.data();
  const char* end = at + record.size();
  Buffer<Pile>& piles = builder.list(Field::piles);
  const std::size_t piles_before = piles.size();
  std::optional<Pile> limit;
  std::string_view id;
  for (const Piece& piece : pieces_) {
    if (at == nullptr || at > end || !std::string_view(at, end).starts_with(piece.text)) break;
    const char* value = at += piece.text.size();
    if (at == end && piece.hole == Hole::end) {
      if (limit) builder.take_limit(*limit);
      if (!id.empty()) builder.take_json(Field::id, id);
      builder.take_rule(game_);
      return true;
    }
    if (at == end || piece.hole == Hole::end) break;
    at = piece.hole == Hole::piles   ? take_list(value, end, piles)
         : piece.hole == Hole::limit ? take_number(value, end, limit.emplace())
                                     : take_scalar(value, end);
    if (at != nullptr && piece.hole == Hole::id) id = {value, at};
  }
  piles.resize(piles_before);
  builder.forget();
  return false;
}

}  // namespace nimsum
