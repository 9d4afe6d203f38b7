// Writes a position as members of a JSON object.
#pragma once

#include "core/model/game.h"
#include "io/base/digits.h"
#include "io/base/json_text.h"

namespace nimsum {

// Returns the text that precedes the list of piles, such as `"game":"nim","piles":`. Consecutive
// games usually share it, so callers compute it once.
inline std::string json_rule_of(const Game& game) {
  return R"("game":")" + game.name() + (game.misere() ? R"(","misere":true,)" : R"(",)") +
         R"("piles":)";
}

template <class T>
void append_json_position(Bytes& out, std::string_view rule, const BasicPosition<T>& position,
                          bool even_empty_set) {
  append(out, rule);
  append_json_numbers(out, position.piles);
  if (position.limit != 0) {
    append(out, R"(,"limit":)");
    append_number(out, position.limit);
  }
  if (even_empty_set || !position.set.empty()) {
    append(out, R"(,"set":)");
    append_json_numbers(out, position.set);
  }
}

}  // namespace nimsum
