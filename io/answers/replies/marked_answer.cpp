#include "core/base/format.h"
#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

// The offsets of an opening marker and of the text just after it.
struct Opening {
  std::size_t begin = kNowhere;
  std::size_t inside = 0;
};

bool is_empty_group(std::string_view text) {
  const std::size_t end = text.find_first_not_of(" \t\n~\\,;", 1);
  return text.starts_with('{') && end != kNowhere && text[end] == '}';
}

// Returns the length of the \boxed or \fbox that starts the text, or 0 if there is none. An empty
// box also returns 0, since it only echoes the prompt's instructions.
std::size_t box_length(std::string_view text) {
  for (const std::string_view command : {"\\boxed", "\\fbox"}) {
    if (text.starts_with(command))
      return is_empty_group(text.substr(command.size())) ? 0 : command.size();
  }
  return 0;
}

Opening next_box(std::string_view reply, std::size_t from) {
  for (std::size_t at = from; (at = reply.find('\\', at)) != kNowhere; ++at) {
    if (const std::size_t length = box_length(reply.substr(at))) return {at, at + length};
  }
  return {};
}

std::optional<Marked> box_at(std::string_view reply, Opening box) {
  const std::size_t brace = box.inside + leading_space(reply.substr(box.inside));
  if (!reply.substr(brace).starts_with('{')) return std::nullopt;
  std::size_t depth = 0;
  for (std::size_t at = brace; at < reply.size(); at += reply[at] == '\\' ? 2 : 1) {
    if (reply[at] == '{') ++depth;
    if (reply[at] == '}' && --depth == 0)
      return Marked{reply.substr(brace + 1, at - brace - 1), box.begin, at + 1};
  }
  return std::nullopt;
}

// Removes the language name, such as "json", from the first line of a fenced code block.
std::string_view without_language(std::string_view code) {
  while (code.starts_with('`')) code.remove_prefix(1);
  const std::size_t first_line = line_length(code);
  const bool names_language =
      std::ranges::all_of(trimmed(code.substr(0, first_line)), is_word_char);
  return names_language && !trimmed(code.substr(first_line)).empty() ? code.substr(first_line)
                                                                     : code;
}

// Finds answers whose opening and closing markers are the same, by pairing them from the start of
// the reply. Returns false if the last one is not closed.
bool find_pairs(std::string_view reply, std::string_view mark, Simd simd,
                std::vector<Marked>& all) {
  for (std::size_t at = 0; (at = find_word(simd, reply, mark, at)) != kNowhere;
       at = all.back().end) {
    const std::size_t inside = at + mark.size();
    const std::size_t end = find_word(simd, reply, mark, inside);
    if (end == kNowhere) return false;
    all.push_back({reply.substr(inside, end - inside), at, end + mark.size()});
  }
  return true;
}

// Finds answers whose opening and closing markers differ. An answer is skipped unless it closes
// before the next one opens. Returns false if there is none, or if the last one is not closed.
template <class Next, class Close>
bool find_between(std::string_view reply, Next next, Close close, std::vector<Marked>& all) {
  std::optional<Marked> last;
  for (Opening opening = next(0); opening.begin != kNowhere;) {
    const Opening later = next(opening.inside);
    if ((last = close(reply.substr(0, later.begin), opening))) all.push_back(*last);
    opening = later;
  }
  return last.has_value();
}

bool find_marked(std::string_view reply, const AnswerMarks& marks, Simd simd,
                 std::vector<Marked>& all) {
  if (marks.kind == AnswerMarks::Kind::boxed)
    return find_between(
        reply, [reply](std::size_t from) { return next_box(reply, from); }, box_at, all);
  if (marks.kind == AnswerMarks::Kind::fence) {
    const bool closed = find_pairs(reply, "```", simd, all);
    for (Marked& code : all) code.text = without_language(code.text);
    return closed;
  }
  if (marks.before == marks.after) return find_pairs(reply, marks.before, simd, all);
  const auto next = [&](std::size_t from) {
    const std::size_t at = find_word(simd, reply, marks.before, from);
    return Opening{at, at + marks.before.size()};
  };
  const auto close = [&](std::string_view text, Opening opening) -> std::optional<Marked> {
    const std::size_t end =
        marks.after.empty() ? kNowhere : find_word(simd, text, marks.after, opening.inside);
    if (end != kNowhere)
      return Marked{text.substr(opening.inside, end - opening.inside), opening.begin,
                    end + marks.after.size()};
    if (!marks.after.empty() && marks.after != "\n") return std::nullopt;
    return Marked{text.substr(opening.inside), opening.begin, text.size()};
  };
  return find_between(reply, next, close, all);
}

// Returns the length of the label that ends the text, such as "Final answer", or 0 if there is
// none.
std::size_t label_length(std::string_view text) {
  const std::string_view bare = text.substr(0, text.find_last_not_of("* ") + 1);
  for (const std::string_view label : {"final answer", "answer", "action", "move"}) {
    if (bare.size() < label.size() ||
        !equal_ignoring_case(bare.substr(bare.size() - label.size()), label))
      continue;
    const std::string_view before = bare.substr(0, bare.size() - label.size());
    const std::size_t last = before.find_last_not_of("*#> ");
    if (label == "final answer" || last == kNowhere ||
        std::string_view("\n.!?").find(before[last]) != kNowhere)
      return text.size() - before.size();
  }
  return 0;
}

// The text starts with a marker. Keeps only its first line, and also the next non-blank line if the
// answer is not on the first.
std::string_view trim_to_marked_answer(std::string_view mark) {
  std::size_t end = line_length(mark);
  const std::string_view line = trimmed(mark.substr(0, end));
  const std::size_t last = line.find_last_not_of("* ");
  if (line[last] == ':' || line[last] == '{' || equal_ignoring_case(line, "<answer>")) {
    end += leading_space(mark.substr(end));
    end += line_length(mark.substr(end));
  }
  return mark.substr(0, end);
}

}  // namespace

AnswerMarks parse_answer_marks(std::string_view text) {
  if (text == "boxed" || text == "\\boxed{}") return {AnswerMarks::Kind::boxed};
  if (text == "fence") return {AnswerMarks::Kind::fence};
  const std::size_t placeholder = text.find("{}");
  if (placeholder == std::string_view::npos || placeholder != text.rfind("{}") ||
      trimmed(text.substr(0, placeholder)).empty()) {
    throw Error(
        str::format("{} is not boxed, fence, or a text with one {{}} behind its opening mark, "
                    "as in '<answer>{{}}</answer>'",
                    quote(text)));
  }
  return {AnswerMarks::Kind::text, std::string(trimmed(unescaped(text.substr(0, placeholder)))),
          unescaped(text.substr(placeholder + 2))};
}

void find_marked_answers(std::string_view reply, const AnswerMarks& marks, Simd simd,
                         std::vector<Marked>& all) {
  all.clear();
  if (!find_marked(reply, marks, simd, all)) all.clear();
}

bool offers_either(std::string_view reply, std::span<const Marked> all) {
  constexpr std::size_t kLongestGap = 40;
  if (all.size() < 2) return false;
  const Marked& before = all[all.size() - 2];
  // The word "or" should lie between two answers. Without a closing marker, the first answer runs
  // up to the second, so the word is at its end.
  const std::size_t from = before.end == all.back().begin
                               ? before.end - std::min<std::size_t>(before.text.size(), 5)
                               : before.end;
  const std::string gap =
      lowered(reply.substr(from, std::min(all.back().begin - from, kLongestGap + 1)));
  const auto words = split_words(gap, " \t\r\n,$\\{}()[]*");
  return gap.size() <= kLongestGap && std::ranges::count(words, "or") > 0 &&
         trimmed(before.text) != trimmed(all.back().text);
}

std::vector<std::string_view> find_common_markers(std::string_view reply, Simd simd) {
  std::vector<std::string_view> marks;
  for (std::size_t from = 0, at = 0;
       (at = find_any(simd, reply, {':', '<', '\\'}, from)) != kNowhere; from = at + 1) {
    const std::string_view rest = reply.substr(at);
    const std::size_t label = rest[0] == ':' ? label_length(reply.substr(from, at - from)) : 0;
    if (label == 0 && box_length(rest) == 0 && !equal_ignoring_case(rest.substr(0, 8), "<answer>"))
      continue;
    // The previous marker's text ends where this marker begins.
    if (!marks.empty()) marks.back() = {marks.back().begin(), rest.begin() - label};
    marks.push_back(reply.substr(at - label));
  }
  for (std::string_view& mark : marks) mark = trim_to_marked_answer(mark);
  return marks;
}

}  // namespace nimsum
