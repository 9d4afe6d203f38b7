#include "io/formats/json/kept_members.h"

#include <algorithm>

#include "io/base/ascii.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"

namespace nimsum {

void KeptMembers::begin_object(bool has_id, bool is_error) {
  is_error_ = is_error;
  written_.clear();
  if (has_id) written_.emplace_back("id");
}

void KeptMembers::append(const MemberColumn& column, std::size_t game, Bytes& out) {
  // Only this many names are remembered for the duplicate check, to avoid quadratic time.
  constexpr std::size_t kMostCompared = 256;
  column.for_each(game, [&](std::string_view name, std::string_view json) {
    const auto same = [name](std::string_view other) { return equal_ignoring_case(name, other); };
    if (std::ranges::any_of(own_keys_, same) || std::ranges::count(written_, name) > 0) return;
    if (is_error_ && !(is_utf8(name) && is_utf8(json))) return;
    if (written_.size() < kMostCompared) written_.push_back(name);
    nimsum::append(out, ',');
    append_json_string(out, name);
    nimsum::append(out, ':');
    append_json_value(out, json);
  });
}

}  // namespace nimsum
