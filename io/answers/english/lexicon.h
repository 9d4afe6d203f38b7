#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "io/answers/english/words.h"
#include "io/base/ascii.h"

namespace nimsum::english {

// A hash table from each known word or fixed phrase to its token. There is one shared instance.
class Lexicon {
 public:
  static constexpr std::size_t kLongestWord = 16;
  // A word in lower case, padded with zero bytes.
  using Key = std::array<std::uint64_t, kLongestWord / 8>;

  static const Lexicon& get();

  [[nodiscard]] const Token& look_up(const Key& spelling) const {
    return entries_[slot_of(spelling)].token;
  }

  // Replaces each fixed phrase, such as "player to move", with one token. The longest match wins.
  void join_phrases(std::vector<Token>& tokens) const;

 private:
  static constexpr std::size_t kSlotBits = 14;

  struct Entry {
    Key spelling{};
    Token token;
  };

  struct Phrase {
    std::vector<std::uint16_t> word_ids;
    Token token;
  };

  Lexicon();
  void add(std::string_view text, Token token);

  // Returns the slot that holds the word, or else the empty slot where it would be inserted.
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
  std::array<bool, std::size_t{1} << 16> may_begin_phrase_{};  // indexed by hash_of(two word ids)
  // Indexed by the id of the phrase's first word. Each list has its longest phrase first.
  std::vector<std::vector<Phrase>> phrases_{1};
};

// Returns the lookup key for a word. The key is all zeros if the word is too long.
inline Lexicon::Key spelling_of(std::string_view word) {
  std::array<char, Lexicon::kLongestWord> letters{};
  if (word.size() <= letters.size()) std::ranges::transform(word, letters.begin(), lower);
  return std::bit_cast<Lexicon::Key>(letters);
}

}  // namespace nimsum::english
