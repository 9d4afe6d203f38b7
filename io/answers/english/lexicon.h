#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "io/answers/english/words.h"
#include "io/base/ascii.h"

namespace nimsum::english {

// The words and set phrases that mean something in a reply.
class Lexicon {
 public:
  static constexpr std::size_t kLongestWord = 16;
  // A word in lower case, with zeros behind it.
  using Key = std::array<std::uint64_t, kLongestWord / 8>;

  static const Lexicon& get();

  [[nodiscard]] const Token& look_up(const Key& spelling) const {
    return entries_[slot_of(spelling)].token;
  }

  // Turns each set phrase, such as "player to move", into one token. The longest counts.
  void join_phrases(std::vector<Token>& tokens) const;

 private:
  static constexpr std::size_t kSlotBits = 14;

  struct Entry {
    Key spelling{};
    Token token;
  };

  struct Phrase {
    std::vector<std::uint16_t> spellings;
    Token token;
  };

  Lexicon();
  void add(std::string_view text, Token token);

  // The word's own slot, or an empty one.
  [[nodiscard]] std::size_t slot_of(const Key& spelling) const {
    std::size_t slot = (spelling[0] ^ spelling[1] << 1) * 0x9E3779B97F4A7C15 >> (64 - kSlotBits);
    const auto differs = [&spelling](const Key& other) {
      return ((other[0] ^ spelling[0]) | (other[1] ^ spelling[1])) != 0 && other[0] != 0;
    };
    while (differs(entries_[slot].spelling)) slot = (slot + 1) % entries_.size();
    return slot;
  }

  static std::uint16_t hash_of(std::uint16_t first, std::uint16_t second) {
    return static_cast<std::uint16_t>(first * 509 + second);
  }

  std::array<Entry, std::size_t{1} << kSlotBits> entries_{};
  std::array<bool, std::size_t{1} << 16> may_begin_phrase_{};  // by the hash of two words
  std::vector<std::vector<Phrase>> phrases_{1};  // by their first word, the longest first
};

// All zeros for a word that is too long.
inline Lexicon::Key spelling_of(std::string_view word) {
  std::array<char, Lexicon::kLongestWord> letters{};
  if (word.size() <= letters.size()) std::ranges::transform(word, letters.begin(), lower);
  return std::bit_cast<Lexicon::Key>(letters);
}

}  // namespace nimsum::english
