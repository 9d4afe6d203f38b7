#pragma once

#include <string_view>
#include <vector>

#include "io/answers/english/lexicon.h"

namespace nimsum::english {

// The Markdown role of the line that a sentence is on.
enum class Line : std::uint8_t { prose, heading, item, table_row };

struct Sentence {
  std::string_view text;
  std::vector<Token> tokens;
  std::vector<Pile> numbers;           // the elements of all its number lists, concatenated
  std::vector<std::size_t> list_ends;  // where each list ends in `numbers`
  WordSet classes;                     // the classes of its tokens; set by join_noun_phrases
  bool question = false;
  Line line = Line::prose;
  std::size_t breaks_before = 0;  // preceding line breaks; two or more begin a paragraph

  [[nodiscard]] std::span<const Pile> list(const Token& token) const {
    return std::span(numbers)
        .first(list_ends[token.list])
        .subspan(token.list == 0 ? 0 : list_ends[token.list - 1]);
  }
};

// Splits a text into sentences of tokens, and drops Markdown and LaTeX markup.
class SentenceReader {
 public:
  // A sentence is cut off after this many tokens, to bound memory use.
  static constexpr std::size_t kMostTokens = std::size_t{1} << 16;

  // With `case_sensitive`, words such as "win" and "lose" are outcomes only in lower case.
  SentenceReader(std::string_view text, std::size_t piles, bool case_sensitive)
      : text_(text), piles_(piles), case_sensitive_(case_sensitive) {}

  // Reads the next sentence. Returns false at the end of the text.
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

  Token read_word();
  Token finish_word(std::string_view word, Token token);
  void read_number();
  bool read_grouped_number();
  [[nodiscard]] Line line_at(std::size_t at) const;
  void read_command();
  void read_tag();
  void read_dash();
  void read_quotation_mark();
  // Each of these two reads one symbol, and returns true if that symbol ends the sentence.
  bool read_wide_character();
  bool read_punctuation();

  const Lexicon& lexicon_ = Lexicon::get();
  std::string_view text_;
  std::size_t piles_;
  bool case_sensitive_;
  std::size_t at_ = 0;
  Line line_ = Line::prose;
  std::vector<Token>* tokens_ = nullptr;
};

}  // namespace nimsum::english
