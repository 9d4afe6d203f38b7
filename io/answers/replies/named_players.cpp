#include "io/answers/replies/named_players.h"

#include <algorithm>

#include "io/base/ascii.h"

namespace nimsum {
namespace {

bool is_players_name(const Template& line) {
  const std::string word = lowered(line.lead());
  return line.constant() && word.size() > 1 && std::ranges::all_of(word, is_letter) &&
         word != "yes" && word != "no" && !may_name_outcome(word.substr(0, 3));
}

}  // namespace

// It never leaves early, so the compiler can use vectors.
bool may_name_outcome(std::string_view sentence) {
  std::uint8_t found = 0;
  for (std::size_t at = 0; at + 3 <= sentence.size(); ++at) {
    const auto is = [&](std::size_t i, char letter) {
      return static_cast<std::uint8_t>((sentence[at + i] | 0x20) == letter);
    };
    found |= static_cast<std::uint8_t>((is(0, 'w') & (is(1, 'i') | is(1, 'o')) & is(2, 'n')) |
                                       (is(0, 'l') & is(1, 'o') & is(2, 's')));
  }
  return found != 0;
}

bool write_with_players(Bytes& out, std::string_view sentence, const Style& style) {
  if (!is_players_name(style.win) || !is_players_name(style.lose)) return false;
  out.clear();
  bool names_first = false;
  bool names_second = false;
  for (std::string_view rest = sentence; !rest.empty();) {
    const std::string_view word(rest.begin(),
                                std::find_if_not(rest.begin(), rest.end(), is_letter));
    const bool first = equal_ignoring_case(word, style.win.lead());
    const bool second = equal_ignoring_case(word, style.lose.lead());
    const std::string_view piece = word.empty() ? rest.substr(0, 1) : word;
    const bool renamed = (first || second) && !equal_ignoring_case(word, "first") &&
                         !equal_ignoring_case(word, "second");  // the grammar knows these
    append(out, !renamed ? piece : first ? "the first player" : "the second player");
    rest.remove_prefix(piece.size());
    names_first = names_first || first;
    names_second = names_second || second;
  }
  return (names_first && names_second) || may_name_outcome(sentence);
}

}  // namespace nimsum
