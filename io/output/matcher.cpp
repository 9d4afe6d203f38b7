#include "io/output/matcher.h"

#include <algorithm>
#include <utility>

#include "io/base/ascii.h"
#include "io/base/digits.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/output/cell_text.h"

namespace nimsum {
namespace {

using Next = Matcher::Next;

constexpr std::size_t kLongestWord = 256;

bool has_line_break(std::string_view text) { return line_length(text) < text.size(); }
bool has_tab(std::string_view text) { return text.find('\t') != std::string_view::npos; }

// Classifies what follows element `index` of `format`. `outer` is what follows the whole format.
Next next_after(const Template& format, std::size_t index, Next outer) {
  const std::vector<Template::Element>& elements = format.elements();
  if (index + 1 == elements.size()) return outer;
  const std::string& text = elements[index + 1].text;
  if (text.starts_with('.')) return Next::point;
  if (trimmed(text).starts_with('+')) return Next::plus;
  const auto mark =
      std::find_if(text.begin(), text.end(), [](char c) { return !is_ascii_space(c) && c != ','; });
  if (mark != text.end()) return is_digit(*mark) ? Next::number : Next::other;
  return text.empty() || index + 2 < elements.size() ? Next::number : outer;
}

// Returns the single character, ignoring white space, between element `index` of `line` and the
// next value. Returns 0 if there is not exactly one.
char mark_before_next_value(const Template& line, std::size_t index) {
  if (index + 2 >= line.elements().size()) return 0;
  const std::string_view between = trimmed(line.elements()[index + 1].text);
  return between.size() == 1 ? between[0] : '\0';
}

}  // namespace

bool Matcher::line(const Template& line, Claim& claim, bool may_stop) {
  loose_ = {};
  claim.by_template = true;
  cursor_.begin_answer();
  for (std::size_t i = 0; i < line.elements().size(); ++i) {
    const Template::Element& element = line.elements()[i];
    if (element.column == nullptr) {
      if (!cursor_.literal(element.text)) return false;
      continue;
    }
    const std::size_t begin = cursor_.offset();
    if (may_stop && cursor_.at_end()) break;
    cursor_.seek(begin);
    mark_after_ = mark_before_next_value(line, i);
    if (value(*element.column, next_after(line, i, Next::other), claim)) continue;
    // With Grammar::tokens, no line break shows that the remaining columns were omitted, so a
    // column that does not match just ends the answer.
    if (!may_stop || cursor_.lines_matter()) return false;
    cursor_.seek(begin);
    break;
  }
  claim.merge_separate_part(loose_);
  // With a script's ending, the next answer or a delimiter may follow with no space in between.
  if (question_.ending && (question_.ending->empty() || !is_ascii_space(question_.ending->front())))
    return true;
  return cursor_.at_boundary();
}

bool Matcher::value(const Column& column, Next next, Claim& claim) {
  reached_value_ = true;
  switch (column.read_back) {
    case ReadBack::number:
      return stated_value(column, next, claim);
    case ReadBack::same_number:
    case ReadBack::same_list:
      return echoed_numbers(column, next, claim);
    case ReadBack::same_text:
      return echoed_text(column, claim);
    case ReadBack::verdict:
      return cursor_.literal(name_of(claim.verdict.value_or(Verdict::lose)));
    case ReadBack::truth:
      return false;  // templates cannot use this column
    case ReadBack::move:
    case ReadBack::after:
    case ReadBack::moves:
    case ReadBack::pile:
    case ReadBack::size:
    case ReadBack::take:
    case ReadBack::left:
      break;
  }
  const std::size_t begin = cursor_.offset();
  if (move_value(column, next, claim)) return true;
  cursor_.seek(begin);
  if (!cursor_.dash()) return false;
  if (&column == &column::moves) {
    claim.moves.emplace();
  } else if (style_.style.custom) {
    (column.role == Role::part ? claim.omits_part : claim.omits_move) = true;
  }
  return true;
}

bool Matcher::move_value(const Column& column, Next next, Claim& claim) {
  if (column.read_back == ReadBack::move) return any_move(next, claim.move);
  if (column.read_back == ReadBack::moves) return moves(next, claim);
  if (column.read_back == ReadBack::after)
    return list(question_.piles(), next, claim.move.after, question_.splits());
  return part_value(column, next, loose_);
}

bool Matcher::stated_value(const Column& column, Next next, Claim& claim) {
  std::optional<StatedNumber> stated;
  if (!number(next, stated)) return false;
  std::erase_if(claim.values,
                [&column](const StatedValue& value) { return value.name == column.name; });
  claim.values.push_back({column.name, stated.value_or(0)});
  return true;
}

// Matches the whole text as a verdict: "win", "lose", or the text of a template without columns.
bool Matcher::lone_verdict(Claim& claim) {
  const bool wins = is_word(cursor_.text(), "win");
  if (!style_.style.custom && (wins || is_word(cursor_.text(), "lose"))) {
    claim.verdict = verdict_of(wins);
    return true;
  }
  for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
    const Template& line = style_.style.line(verdict);
    for (const std::string_view word : {name_of(verdict), line.constant() ? line.lead() : ""}) {
      cursor_.seek(0);
      if (!word.empty() && cursor_.literal(word) && cursor_.at_end()) claim.verdict = verdict;
    }
  }
  return claim.verdict.has_value();
}

bool Matcher::lone_value(const Column& column, Claim& claim) {
  std::string_view text = cursor_.text();
  if ((&column == &column::after || column.read_back == ReadBack::same_list) &&
      text.starts_with('[') && text.ends_with(']')) {
    text = text.size() > 2 ? text.substr(1, text.size() - 2) : "-";
  }
  cursor_ = {text, style_.case_sensitive,
             style_.exact ? Grammar::exact : Grammar::lines};  // a field is never read as tokens
  if (&column == &column::verdict) return lone_verdict(claim);
  const bool withheld_before = claim.omits_move;
  const bool found = value(column, Next::other, claim) && cursor_.at_end();
  claim.merge_separate_part(loose_);
  claim.omits_move = withheld_before;  // a move is required only by a template, not by a field
  claim.by_template = claim.by_template || &column == &column::move;
  return found;
}

// Whether a comma in the next number may be a thousands separator. That is possible only in prose,
// since `solve` never writes one, and only if the template has no comma after this number.
bool Matcher::may_be_grouped() const {
  if (!std::holds_alternative<Prose>(setting_) || mark_after_ == ',' || comma_follows_)
    return false;
  if (!question_.game->rules().several_piles) return true;
  // In 1:300->2,100:5->4 the comma joins two parts of a move, as the colon after 100 shows.
  const std::string_view rest = cursor_.rest().substr(0, 2 * kLongestNumber);
  const auto* end =
      std::ranges::find_if_not(rest, [](char c) { return is_digit(c) || c == ',' || c == ' '; });
  return end == rest.end() || *end != ':';
}

bool Matcher::number(Next next, std::optional<StatedNumber>& out) {
  StatedNumber value = 0;
  const std::size_t begin = cursor_.offset();
  if (!cursor_.number(value, next == Next::point)) return false;
  if (const char next_char = cursor_.peek();
      next_char == ',' || next_char == '\\' || next_char == '{') {
    const std::size_t end = cursor_.offset();
    cursor_.seek(begin);
    StatedNumber grouped = 0;
    if (may_be_grouped() && cursor_.grouped_number(grouped)) {
      value = grouped;
    } else {
      cursor_.seek(end);
    }
  }
  out = value;
  return true;
}

bool Matcher::part_value(const Column& column, Next next, StatedPart& part) {
  if (!number(next, column.member_in(part))) return false;
  if (&column != &column::left) return true;
  part.splits.clear();
  std::size_t end = cursor_.offset();
  std::optional<StatedNumber> piece;
  while (next != Next::plus && part.splits.size() < question_.most_new_piles() &&
         cursor_.literal("+") && number(next, piece)) {
    part.splits.push_back(piece.value_or(0));
    end = cursor_.offset();
  }
  cursor_.seek(end);
  return true;
}

bool Matcher::part(const Template& format, Next next, StatedMove& out) {
  StatedPart part;
  for (std::size_t i = 0; i < format.elements().size(); ++i) {
    const Template::Element& element = format.elements()[i];
    comma_follows_ =
        i + 2 < format.elements().size() && is_word(format.elements()[i + 1].text, ",");
    if (element.column == nullptr) {
      if (!cursor_.literal(element.text)) return false;
    } else if (element.is(column::after)) {
      if (!list(question_.piles(), next_after(format, i, next), out.after, question_.splits()))
        return false;
    } else if (const std::size_t begin = cursor_.offset();
               !part_value(*element.column, next_after(format, i, next), part)) {
      cursor_.seek(begin);
      if (!format.uses(column::after) || !cursor_.dash()) return false;
    }
  }
  if (cursor_.inside_word()) return false;
  // Store at most one part more than there are piles. That is enough to make the move illegal.
  if (!part.empty() && out.parts.size() <= question_.piles()) out.parts.push_back(part);
  return true;
}

// Consumes a comma that joins two parts of one move, and returns whether there was one. If the
// template or the move separator also has a comma, the spacing decides which comma this is.
bool Matcher::comma_joins() {
  if (mark_after_ == ',') {
    const bool one_pile = question_.game != nullptr && !question_.game->rules().several_piles;
    if (one_pile || cursor_.peek() != ',' || is_ascii_space(cursor_.peek(1))) return false;
  }
  const std::string& separator = style_.style.move_separator;
  if (!in_list_of_moves_ || separator.find(',') == std::string::npos) return cursor_.literal(",");
  return !cursor_.rest().starts_with(separator) && cursor_.peek() == ',' && cursor_.literal(",");
}

bool Matcher::move(const Template& format, Next next, StatedMove& out) {
  if (cursor_.offset() < no_list_before_ || !part(format, next, out)) return false;
  std::size_t end = cursor_.offset();
  // In prose, if a move can change only one pile, a comma separates two different moves.
  const bool joins_parts =
      !std::holds_alternative<Prose>(setting_) || question_.game->rules().several_piles;
  while (joins_parts && comma_joins() && !format.uses(column::after) && part(format, next, out)) {
    list_end_ = std::exchange(end, cursor_.offset());
  }
  cursor_.seek(end);
  return true;
}

bool Matcher::any_move(Next next, StatedMove& out) {
  const std::size_t begin = cursor_.offset();
  const bool had_after = out.after.given;
  for (const Template& format : style_.style.move_formats) {
    cursor_.seek(begin);
    if (move(format, next, out)) return true;
    out.after.given = had_after;
  }
  return false;
}

// Whether the list ended at offset `end` after `listed` moves, although the text after it also
// matches a move. `1 2` and then `0` may be two moves, or one move and the next game's verdict.
// Only the true number of winning moves can decide such a case.
bool Matcher::list_of_moves_ends(std::size_t listed, std::size_t end, Next next) {
  const std::size_t at = cursor_.offset();
  cursor_.seek(end);
  const std::string_view space = cursor_.skip_space();
  const auto* many = std::get_if<ManyAnswers>(&setting_);
  const bool new_answer =
      many != nullptr && cursor_.separates_answers(space) && many->begins_answer(cursor_.rest());
  cursor_.seek(at);
  if (next != Next::number && !new_answer) return false;
  if (!winning_moves_) winning_moves_ = count_winning_moves(question_);
  return listed == winning_moves_;
}

Next Matcher::next_after_listed_move(Next after_list) const {
  const std::string& separator = style_.style.move_separator;
  if (mark_after_ == '.') return Next::point;
  if (!cursor_.is_distinct_separator(separator)) return Next::number;
  if (separator[0] == '.') return Next::point;
  return trimmed(separator).starts_with('+') ? Next::plus : after_list;
}

bool Matcher::moves(Next next, Claim& claim) {
  const std::string& separator = style_.style.move_separator;
  const Next after_move = next_after_listed_move(next);
  std::vector<StatedMove>& listed = claim.moves.emplace();
  std::size_t end = cursor_.offset();
  in_list_of_moves_ = true;
  for (StatedMove found; any_move(after_move, found); found.clear()) {
    if (!listed.empty() && list_of_moves_ends(listed.size(), end, next)) break;
    if (listed.size() <= kMostListedMoves) listed.push_back(found);
    list_end_ = std::max(list_end_, std::exchange(end, cursor_.offset()));
    // The list ends with its line or column.
    const std::string_view space = cursor_.lines_matter() ? cursor_.skip_space() : "";
    if (has_line_break(space) && !has_line_break(separator)) break;
    if (has_tab(space) && !has_tab(separator) && style_.style.uses(column::move)) break;
    cursor_.seek(end);
    if (mark_after_ == '-' && cursor_.peek() == '-') break;  // the template's dash, not a minus
    if (!cursor_.literal(separator)) break;
  }
  in_list_of_moves_ = false;
  cursor_.seek(end);
  return !listed.empty();
}

// Whether the next number is the extra pile that a split adds to a position. In `1 1 5<tab>2`, the
// tab (or a line break) after the 5 shows that the 5 still belongs to this column.
bool Matcher::is_extra_pile_of_split(std::string_view space_before) const {
  const std::string_view rest = cursor_.rest().substr(0, 2 * kLongestNumber);
  const std::size_t end = rest.find_first_not_of("0123456789");
  return space_before == " " && end != 0 && end != std::string_view::npos &&
         (rest[end] == '\t' || is_line_break(rest[end]));
}

// Consumes the separator after the first `count` numbers of a list. Returns false if the list ends
// there.
bool Matcher::steps_to_next_number(std::size_t count, std::size_t expected, Next next,
                                   bool may_split) {
  const std::string_view space = cursor_.skip_space();
  if (count >= expected) {
    if (may_split && question_.most_new_piles() > 1 && space == " ") return true;
    if (!cursor_.lines_matter() && (!may_split || count > expected)) return false;
    if (has_line_break(space)) return false;
    // Do not consume a number that belongs to the next value.
    if (next == Next::number)
      return may_split && count == expected && is_extra_pile_of_split(space);
  }
  return cursor_.list_comma() || !space.empty();
}

// Reads one number of a list. In prose, 9,500 is read as two numbers if two are expected, and as
// 9500 if one is.
bool Matcher::listed_number(std::size_t count, std::size_t expected, Next next, StatedNumber& out) {
  if (std::holds_alternative<Prose>(setting_)) {
    cursor_.skip_space();
    const bool after_comma = count > 0 && cursor_.text()[cursor_.offset() - 1] == ',';
    const GroupedDigits grouped =
        after_comma ? GroupedDigits() : leading_grouped_digits(cursor_.rest());
    const bool is_position =
        grouped.may_be_list && count == 0 &&
        (grouped.groups == expected || (question_.splits() && grouped.groups == expected + 1));
    const bool continues =
        is_digit(cursor_.peek(grouped.length + (cursor_.peek(grouped.length) == ',' ? 2 : 1))) &&
        cursor_.peek(grouped.length) != '\n';
    if (grouped.length > 0 && (!is_position || continues)) return cursor_.grouped_number(out);
  }
  return cursor_.number(out, next == Next::point);
}

bool Matcher::list(std::size_t expected, Next next, StatedList& out, bool may_split) {
  if (cursor_.offset() < no_list_before_) return false;
  std::size_t count = 0;
  std::size_t end = 0;
  for (StatedNumber size = 0; listed_number(count, expected, next, size);) {
    if (count == 0) out.numbers.clear();
    if (++count <= expected + question_.most_new_piles() + 1) out.numbers.push_back(size);
    end = cursor_.offset();
    if (!steps_to_next_number(count, expected, next, may_split)) break;
  }
  if (count == 0) return false;
  cursor_.seek(list_end_ = end);
  return out.given = true;
}

// Returns the value that an answer should repeat for `column`. For a bad record, only the
// Role::label columns have one.
Cell Matcher::true_value(const Column& column) const {
  if (question_.run == nullptr && column.role != Role::label) return {};
  Question asked = question_;
  asked.index_base = style_.style.index_base;
  return std::get<Column::OfQuestion>(column.getter)(asked);
}

bool Matcher::echoed_numbers(const Column& column, Next next, Claim& claim) {
  const Cell cell = true_value(column);
  std::vector<StatedNumber> real;
  if (const Uint128* single = std::get_if<Uint128>(&cell))
    real = {static_cast<StatedNumber>(*single)};
  if (const auto* several = std::get_if<Numbers>(&cell))
    std::visit([&real](auto typed) { real.assign(typed.begin(), typed.end()); }, *several);
  StatedList stated;
  const bool single = column.read_back == ReadBack::same_number;
  if (!cursor_.dash() &&
      !(single ? cursor_.number(stated.numbers.emplace_back(), next == Next::point)
               : list(real.size(), next, stated, false))) {
    return false;
  }
  if (stated.numbers != real) claim.misquoted = column.noun;
  return true;
}

// Matches a column that may hold any text, such as {id}. Tries the true value first, and otherwise
// consumes one word.
bool Matcher::echoed_text(const Column& column, Claim& claim) {
  reached_free_text_ = true;
  Bytes real;
  append_text_cell(real, true_value(column));
  const std::size_t begin = cursor_.offset();
  if (question_.game != nullptr && cursor_.literal(view(real)) && !cursor_.inside_word())
    return true;
  cursor_.seek(begin);
  cursor_.skip_space();
  const std::string_view ahead = cursor_.rest().substr(0, kLongestWord);
  const std::string_view word = ahead.substr(0, ahead.find_first_of(" \t\r\n"));
  cursor_.seek(word.empty() ? begin : cursor_.offset() + word.size());
  if (&column == &column::id && word != "-") claim.id = word;
  if (column.role != Role::label) claim.misquoted = column.noun;
  return !word.empty();
}

}  // namespace nimsum
