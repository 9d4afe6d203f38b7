#pragma once

#include <string_view>
#include <vector>

#include "io/answers/english/lexicon.h"

namespace nimsum::english {

struct Sentence {
  std::string_view text;
  std::vector<Token> tokens;
  std::vector<Pile> numbers;  // of its lists
  bool question = false;

  [[nodiscard]] std::span<const Pile> list(const Token& token) const {
    return std::span(numbers).subspan(token.value, token.count);
  }
};

// What the flags say of a text, which the lexicon cannot know.
struct Glossary {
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
  SentenceReader(std::string_view text, bool case_sensitive, const Glossary& glossary)
      : text_(text), case_sensitive_(case_sensitive), glossary_(glossary) {}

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
  void read_number();
  void read_command();
  void read_tag();
  void read_dash();
  void read_wide_character();
  // True if it ends the sentence.
  bool read_punctuation();

  const Lexicon& lexicon_ = Lexicon::get();
  std::string_view text_;
  bool case_sensitive_;
  Glossary glossary_;
  std::size_t at_ = 0;
  std::vector<Token>* tokens_ = nullptr;
};

}  // namespace nimsum::english
