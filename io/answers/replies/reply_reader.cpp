#include "io/answers/replies/reply_reader.h"

#include <cstring>

#include "io/answers/replies/contradiction.h"
#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/formats/contract/messages.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

std::string_view sentence_around(std::string_view match, std::string_view text) {
  static constexpr auto kEndsSentence = [] {
    std::array<bool, 256> ends{};
    for (const unsigned char c : {'.', '!', '?', '\n'}) ends[c] = true;
    return ends;
  }();
  const auto ends_sentence = [](char c) { return kEndsSentence[static_cast<unsigned char>(c)]; };
  const char* begin = match.data();
  while (begin != text.data() && !ends_sentence(begin[-1])) --begin;
  const char* end = std::find_if(match.end(), text.end(), ends_sentence);
  return {begin, end == text.end() ? end : end + 1};
}

// Most sentences have no verdict, and need no grammar. This never leaves early, so the compiler can
// use vectors.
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

bool is_players_name(const Template& line) {
  const std::string word = lowered(line.lead());
  return line.constant() && word.size() > 1 && std::ranges::all_of(word, is_letter) &&
         word != "yes" && word != "no" && !may_name_outcome(word.substr(0, 3));
}

// Whether --win and --lose are the players' names, and the sentence does more than name one.
bool needs_grammar_for_names(std::string_view sentence, const Style& style) {
  if (!is_players_name(style.win) || !is_players_name(style.lose)) return false;
  const auto names = [sentence](const Template& line) {
    for (const char* at = sentence.begin();
         (at = std::find_if(at, sentence.end(), is_letter)) != sentence.end();) {
      const char* begin = at;
      at = std::find_if_not(at, sentence.end(), is_letter);
      if (equal_ignoring_case({begin, at}, line.lead())) return true;
    }
    return false;
  };
  return may_name_outcome(sentence) || (names(style.win) && names(style.lose));
}

// A search may have worked on a copy.
bool is_within(std::string_view part, std::string_view text) {
  return std::less_equal()(text.begin(), part.begin()) && std::less_equal()(part.end(), text.end());
}

// As in "Move: none".
bool names_no_move(std::string_view mark) {
  const std::string text = lowered(mark);
  const auto words = split_words(text, " \t\r\n:*.");
  return words.size() == 2 && words[0] != "answer" && words[1] == "none";
}

bool has_amount(const StatedMove& move) {
  return move.after.given || std::ranges::any_of(move.parts, [](const StatedPart& part) {
           return part.take || part.left;
         });
}

// A move under names that are not known must not leave a verdict that passes alone.
bool hides_move(Value object, const FieldPaths& known, Bytes& scratch) {
  bool hides = false;
  object.for_each_member([&](Value key, Value value) {
    const std::string name = lowered(key.text(scratch));
    if (known.reads(name) || value.is_null() || value.kind() == ValueKind::boolean) return;
    for (const std::string_view word : {"move", "take", "pile", "heap", "amount", "action"})
      hides = hides || name.find(word) != std::string::npos;
  });
  return hides;
}

void add_replies(Value value, std::string_view each, std::vector<Value>& replies) {
  const std::size_t star = each.find('*');
  if (star != 0 && !each.empty()) {
    const std::string_view path = each.substr(0, star == std::string_view::npos ? star : star - 1);
    value = value.find(path).value_or(Value());
  }
  if (star == std::string_view::npos || !value.is_list()) return replies.push_back(value);
  const std::string_view rest = each.substr(std::min(star + 2, each.size()));
  value.for_each_element([&](Value element) { add_replies(element, rest, replies); });
}

}  // namespace

void ReplyReader::list_replies(Value value, std::string_view each,
                               std::vector<Value>& replies) const {
  replies.clear();
  try {
    add_replies(value, each.empty() && style_.turns ? "*" : each, replies);
  } catch (const BadRecord&) {
    replies.assign(1, value);  // a key is there twice, and as a list it is unreadable
  }
  if (replies.empty()) replies.emplace_back();
}

void ReplyReader::read_record(const Fields& fields, Value reply, const Question& question,
                              Claim& claim) {
  if (!reply.is_null() && !fields.states(column::verdict)) read(reply, question, claim);
  fields_.read(fields, question, claim);
}

void ReplyReader::read(Value reply, const Question& question, Claim& claim) {
  const Speakers speakers = style_.turns ? Speakers::all : Speakers::last_assistant;
  if (reply.is_null()) {
    claim.missing = true;
  } else if (const auto said = reply.is_container() && !in_quoted_object_
                                   ? text_of_messages(reply, speakers, unescaped_)
                                   : std::nullopt) {
    read_text(*said, question, claim);
  } else if (style_.exact && reply.is_container()) {
    if (reply.is_list()) exact_.read(reply.raw(), question, claim);
    if (!reply.is_list()) exact_.read_object(reply, question, claim);
  } else if (reply.kind() == ValueKind::object) {
    read_members(reply, question, claim);
  } else if (reply.is_list()) {
    // A move format may describe a list of numbers.
    const bool numbers = reply.raw().find_first_of("\"{") == std::string_view::npos;
    if (!numbers || !has_patterns() || !search(reply.raw(), true, question, claim))
      claim.unreadable = "it is a list; a path with -1 reads its last element, and one with * each";
  } else if (in_quoted_object_) {
    read_prose(reply.text(inner_), question, claim);
  } else {
    read_text(long_text(style_.simd, reply, unescaped_), question, claim);
  }
}

void ReplyReader::read_members(Value object, const Question& question, Claim& claim) {
  Fields fields;
  try {
    select_fields(object, members_, fields);
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
    return;
  }
  const FieldValue* inner = fields.find(Field::answer);
  read_record(fields, inner != nullptr ? inner->value : Value(), question, claim);
  if (claim.verdict == Verdict::win && claim.move.empty() && !claim.moves &&
      hides_move(object, members_, scratch_))
    claim.unreadable = "its move is under names that are not known";
  if (style_.keeps_text) claim.text = object.raw();
}

void ReplyReader::read_text(std::string_view text, const Question& question, Claim& claim) {
  claim.missing = trimmed(text).empty();
  if (claim.missing) return;
  std::optional<std::string_view> answer = without_thoughts(text, style_.simd, spoken_);
  if (!answer) {
    claim.unreadable = "it ends in the middle of its thoughts";
    return;
  }
  if (style_.answer_in) {
    find_marked_answers(*answer, *style_.answer_in, style_.simd, marked_);
    if (marked_.empty() || offers_either(*answer, marked_)) {
      claim.unreadable = marked_.empty() ? "it lacks the marks that --answer-in names"
                                         : "it offers one marked answer or another";
      return;
    }
    answer = marked_.back().text;
  }
  if (style_.exact) return read_exactly(*answer, question, claim);
  const QuotedObject object = find_object(*answer);
  if (object.kind == QuotedObject::Kind::none ||
      (object.kind == QuotedObject::Kind::mention && has_patterns()))
    return read_prose(*answer, question, claim);
  read_object(object, question, claim);
  if (!has_patterns() || (claim.unreadable.empty() && has_amount(claim.move))) return;

  // The flags may describe the object itself, or a move beside it.
  Claim described;
  if (search(*answer, true, question, described)) claim = std::move(described);
  claim.withholds_move =
      claim.withholds_move || (style_.has_move_pattern() && claim.move.empty() && !claim.moves);
}

// Every marked answer must say the same, however it is spelled.
void ReplyReader::read_exactly(std::string_view text, const Question& question, Claim& claim) {
  exact_.read(text, question, claim);
  if (!style_.answer_in || marked_.size() == 1 || !claim.unreadable.empty()) return;
  Contradiction contradiction(claim, question, style_.style.index_base);
  for (const Marked& earlier : marked_) {
    if (trimmed(earlier.text) == trimmed(text)) continue;
    Claim other;
    exact_.read(earlier.text, question, other);
    if (other.unreadable.empty() && other.verdict == claim.verdict &&
        other.move.empty() == claim.move.empty() && !contradiction.by(other))
      continue;
    claim.unreadable = "its marked answers differ";
    return;
  }
}

void ReplyReader::read_object(const QuotedObject& object, const Question& question, Claim& claim) {
  using enum QuotedObject::Kind;
  if (object.kind != answer) {
    claim.unreadable = object.kind == list      ? "it is a list"
                       : object.kind == mention ? "its object neither ends the text nor is fenced"
                                                : "it is not good JSON";
    return;
  }
  for (const std::string_view text : object.earlier) {
    if (style_.match != Match::first) break;
    read_quoted(text, question, claim);
    if (claim.unreadable.empty() && !claim.says_nothing()) return;
    claim.clear();
  }
  read_quoted(object.text, question, claim);
  if (claim.unreadable.empty() && is_contradicted(object, question, claim))
    claim.unreadable = "it gives another answer beside its object";
}

bool ReplyReader::is_contradicted(const QuotedObject& object, const Question& question,
                                  const Claim& claim) {
  if (object.earlier.empty() && object.after_fence.empty()) return false;
  Contradiction contradiction(claim, question, style_.style.index_base);
  for (const std::string_view text : object.earlier) {
    const std::string_view gap = trimmed(std::string_view(text.end(), object.text.begin()));
    const bool hedges = gap == "or" || gap == ", or";
    if (style_.match != Match::only && !hedges) continue;
    Claim other;
    read_quoted(text, question, other);
    if (contradiction.by(other)) return true;
  }
  if (object.after_fence.empty() || style_.match == Match::first) return false;
  Claim later;
  read_prose(object.after_fence, question, later);
  return contradiction.by(later) ||
         (!later.unreadable.empty() && !last_own_mark(object.after_fence, style_.simd).empty());
}

void ReplyReader::read_quoted(std::string_view object, const Question& question, Claim& claim) {
  json_.clear();
  append_as_json(json_, object);
  in_quoted_object_ = true;
  try {
    read_members(parser_.parse(view(json_)), question, claim);
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
  }
  in_quoted_object_ = false;
}

void ReplyReader::read_prose(std::string_view text, const Question& question, Claim& claim) {
  if (has_patterns()) {
    if (!search(text, false, question, claim))
      claim.unreadable = "no move and no verdict was found in the text";
    if (claim.unreadable.empty() && !style_.answer_in && style_.match != Match::first)
      hold_to_mark(text, question, claim);
    return;
  }
  // A move as `solve` writes it needs no grammar. With spaces it is as likely to be working.
  const bool has_arrow = text.find('>') != std::string_view::npos;
  Claim spelled;
  const bool found = has_arrow && search(text, true, question, spelled);
  const std::size_t arrow = found ? text.rfind("->") : 0;
  const bool as_solve_writes =
      arrow != std::string_view::npos && arrow > 0 && is_digit(text[arrow - 1]);
  const bool alone = found && std::ranges::none_of(text, is_letter);
  const bool only_mentioned = as_solve_writes && !alone && spelled.unreadable.empty() &&
                              is_within(match_, text) &&
                              !english_.stands_by(question, text, match_);
  if ((!as_solve_writes && !alone) || only_mentioned) return english_.read(question, text, claim);
  claim = std::move(spelled);
}

// The reply's own mark decides, where the search found its claim elsewhere. The mark may hold a
// match of its own, or say the same in other words.
void ReplyReader::hold_to_mark(std::string_view text, const Question& question, Claim& claim) {
  // A mark holds no more than its own line and the next, so one further up holds no match.
  std::size_t from = first_move_;
  for (int lines = 0; lines < 3 && from > 0; ++lines) {
    const void* end = ::memrchr(text.data(), '\n', from);  // much quicker than rfind
    from = end == nullptr ? 0 : static_cast<const char*>(end) - text.data();
  }
  const std::string_view mark = last_own_mark(text.substr(from), style_.simd);
  const std::string_view match = match_;
  if (mark.empty() ||
      (is_within(match, text) && match.end() > mark.begin() && match.begin() < mark.end()))
    return;
  if (claim.verdict == Verdict::lose && claim.move.empty() && names_no_move(mark)) return;
  Claim marked;
  const bool matches = search(mark, false, question, marked);
  if (!matches && is_within(match, text) && match.begin() >= mark.end()) return;
  if (!matches) english_.read(question, mark, marked);
  if (marked.unreadable.empty() &&
      !Contradiction(claim, question, style_.style.index_base).by(marked) &&
      (marked.verdict != Verdict::lose || claim.move.empty()) &&
      (marked.move.empty() || !claim.move.empty() || !matches))
    return;
  const bool decides = marked.unreadable.empty() && (matches || marked.move.empty()) &&
                       (style_.match == Match::last || marked.move.empty());
  if (decides) claim = std::move(marked);
  if (!decides) claim.unreadable = "its marked answer cannot be read";
}

bool ReplyReader::search(std::string_view text, bool without_words, const Question& question,
                         Claim& claim) {
  using enum FreeTextSearch::Found::Kind;
  FreeTextSearch search(style_, question, text);
  auto [kind, source] = search.read(claim, !without_words);
  match_ = source;
  first_move_ = kind == move && is_within(source, text) ? search.first_move() : 0;
  if (kind == nothing || !claim.unreadable.empty()) return kind != nothing;
  if (kind == move) {
    const std::string_view sentence = sentence_around(source, search.text());
    claim.verdict = verdict_beside(source, sentence, question);
    if (claim.verdict) source = trimmed(sentence);
    if (verdicts_differ(search, question)) claim.unreadable = "it gives both verdicts";
  } else if (kind == word) {
    // The word alone does not say who wins.
    claim.verdict = english_.read_verdict(question, search.text()).value_or(*claim.verdict);
    source = trimmed(sentence_around(source, search.text()));
  } else if (const std::string_view sentence = sentence_around(source, search.text());
             needs_grammar_for_names(sentence, style_.style)) {
    // Nor does a name, as in "Alice loses".
    const english::Glossary names{.first_player = style_.style.win.lead(),
                                  .second_player = style_.style.lose.lead()};
    claim.verdict = english_.read_verdict(question, sentence, names).value_or(*claim.verdict);
    source = trimmed(sentence);
  }
  if (style_.has_move_pattern() && claim.move.empty() && !claim.moves) claim.withholds_move = true;
  if (style_.keeps_text) claim.text = source;
  return true;
}

// Under --match only, one move may be stated in several sentences.
bool ReplyReader::verdicts_differ(const FreeTextSearch& search, const Question& question) {
  std::optional<Verdict> said;
  std::string_view sentence;
  for (const std::string_view move : search.moves()) {
    if (!sentence.empty() && move.data() >= sentence.data() && move.data() < sentence.end())
      continue;
    sentence = sentence_around(move, search.text());
    const std::optional<Verdict> verdict = verdict_beside(move, sentence, question);
    if (said && verdict && said != verdict) return true;
    if (verdict) said = verdict;
  }
  return false;
}

std::optional<Verdict> ReplyReader::verdict_beside(std::string_view move, std::string_view sentence,
                                                   const Question& question) {
  if (!may_name_outcome(sentence)) return std::nullopt;
  return english_.read_verdict(question, sentence, {.move = move});
}

}  // namespace nimsum
