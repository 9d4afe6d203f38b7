#include "io/answers/replies/marked_answer.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

using Span = std::optional<std::string_view>;

Span last_box(std::string_view reply) {
  constexpr std::string_view kCommand = "\\boxed";
  const std::size_t command = reply.rfind(kCommand);
  if (command == std::string_view::npos) return std::nullopt;
  const std::string_view box = trimmed(reply.substr(command + kCommand.size()));
  if (!box.starts_with('{')) return std::nullopt;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < box.size(); at += box[at] == '\\' ? 2 : 1) {
    if (box[at] == '{') ++depth;
    if (box[at] == '}' && --depth == 0) return box.substr(1, at - 1);
  }
  return std::nullopt;
}

// The same mark opens and closes, so they are paired from the start.
Span last_pair(std::string_view reply, std::string_view mark, Simd simd) {
  Span last;
  for (std::size_t at = 0; (at = find_word(simd, reply, mark, at)) != std::string_view::npos;) {
    const std::size_t begin = at + mark.size();
    const std::size_t end = find_word(simd, reply, mark, begin);
    if (end == std::string_view::npos) return std::nullopt;
    last = reply.substr(begin, end - begin);
    at = end + mark.size();
  }
  return last;
}

Span last_fence(std::string_view reply, Simd simd) {
  Span code = last_pair(reply, "```", simd);
  if (!code) return code;
  while (code->starts_with('`')) code->remove_prefix(1);
  const std::size_t first_line = line_length(*code);
  const bool names_language =
      std::ranges::all_of(trimmed(code->substr(0, first_line)), is_word_char);
  return names_language && !trimmed(code->substr(first_line)).empty() ? code->substr(first_line)
                                                                      : code;
}

Span last_between(std::string_view reply, const AnswerMarks& marks, Simd simd) {
  if (marks.before == marks.after) return last_pair(reply, marks.before, simd);
  Span rest;
  for (std::size_t at = 0;
       (at = find_word(simd, reply, marks.before, at)) != std::string_view::npos;)
    rest = reply.substr(at += marks.before.size());
  if (!rest || marks.after.empty()) return rest;
  const std::size_t end = find_word(simd, *rest, marks.after);
  if (end == std::string_view::npos && marks.after != "\n") return std::nullopt;
  return rest->substr(0, end);
}

}  // namespace

AnswerMarks parse_answer_marks(std::string_view text) {
  if (text == "boxed" || text == "\\boxed{}") return {AnswerMarks::Kind::boxed};
  if (text == "fence") return {AnswerMarks::Kind::fence};
  const std::size_t hole = text.find("{}");
  if (hole == std::string_view::npos || hole != text.rfind("{}") ||
      trimmed(text.substr(0, hole)).empty()) {
    throw Error(
        str::format("{} is not boxed, fence, or a text with one {{}} behind its opening mark, "
                    "as in '<answer>{{}}</answer>'",
                    quote(text)));
  }
  return {AnswerMarks::Kind::text, std::string(trimmed(unescaped(text.substr(0, hole)))),
          unescaped(text.substr(hole + 2))};
}

std::optional<std::string_view> marked_answer(std::string_view reply, const AnswerMarks& marks,
                                              Simd simd) {
  if (marks.kind == AnswerMarks::Kind::boxed) return last_box(reply);
  if (marks.kind == AnswerMarks::Kind::fence) return last_fence(reply, simd);
  return last_between(reply, marks, simd);
}

}  // namespace nimsum
