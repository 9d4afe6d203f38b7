#pragma once

#include <string_view>
#include <vector>

#include "io/answers/english/lexicon.h"

namespace nimsum::english {

// How the line of a sentence is set.
enum class Line : std::uint8_t { prose, heading, item, table_row };

struct Sentence {
  std::string_view text;
  std::vector<Token> tokens;
  std::vector<Pile> numbers;  // of its lists
  WordSet classes;            // once its noun phrases are joined
  bool question = false;
  Line line = Line::prose;
  std::size_t breaks_before = 0;  // two or more begin a paragraph

  [[nodiscard]] std::span<const Pile> list(const Token& token) const {
    return std::span(numbers).subspan(token.value, token.count);
  }
};

// What the flags say of a text, which the lexicon cannot know.
struct Glossary {
  // That move is read as a take of this many, which tells it from the others.
  static constexpr Pile kTake = kLargestPile;
  std::string_view move;          // a part of the text that is some move, in the user's own format
  std::string_view first_player;  // names
  std::string_view second_player;
};

// Cuts a text into sentences of tokens, and drops the markup of Markdown and LaTeX.
class SentenceReader {
 public:
  // A longer sentence is cut off there, which bounds the memory.
  static constexpr std::size_t kMostTokens = std::size_t{1} << 16;

  // If case counts, "win" and "lose" are outcomes only in lower case.
  SentenceReader(std::string_view text, std::size_t piles, bool case_sensitive,
                 const Glossary& glossary)
      : text_(text), piles_(piles), case_sensitive_(case_sensitive), glossary_(glossary) {}

  // False at the end.
  bool next(Sentence& sentence);

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] char previous() const { return at_ > 0 ? text_[at_ - 1] : '\n'; }
  [[nodiscard]] bool follows(Word word) const {
    return !tokens_->empty() && tokens_->back().word == word;
  }
  [[nodiscard]] std::size_t letter_length(std::size_t at) const;
  void add(Word word) { tokens_->push_back({word}); }

  Token take_word();
  void read_glossed_move();
  void read_word();
  void read_odd_word(std::string_view word, Token token);
  void read_number();
  bool read_grouped_number();
  [[nodiscard]] Line line_at(std::size_t at) const;
  void read_command();
  void read_tag();
  void read_dash();
  void read_wide_character();
  // True if it ends the sentence.
  bool read_punctuation();

  const Lexicon& lexicon_ = Lexicon::get();
  std::string_view text_;
  std::size_t piles_;
  bool case_sensitive_;
  Glossary glossary_;
  std::size_t glossed_move_ =
      glossary_.move.empty() ? text_.size() : glossary_.move.data() - text_.data();
  bool words_are_plain_ = !case_sensitive_ && glossary_.first_player.empty();
  std::size_t at_ = 0;
  Line line_ = Line::prose;
  std::vector<Token>* tokens_ = nullptr;
};

}  // namespace nimsum::english
