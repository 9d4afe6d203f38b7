#include <algorithm>
#include <array>

#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// Only a mark of its own family closes a block.
struct ThoughtMark {
  enum class Kind : std::uint8_t { opens, closes, ends_turn };
  std::string_view text;
  Kind kind;
  std::string_view family;
};

using enum ThoughtMark::Kind;

constexpr auto kThoughtMarks = std::to_array<ThoughtMark>({
    {"<think>", opens, "think"},
    {"</think>", closes, "think"},
    {"<thinking>", opens, "think"},
    {"</thinking>", closes, "think"},
    {"<reasoning>", opens, "reasoning"},
    {"</reasoning>", closes, "reasoning"},
    {"[THINK]", opens, "Mistral"},
    {"[/THINK]", closes, "Mistral"},
    {"<seed:think>", opens, "Seed"},
    {"</seed:think>", closes, "Seed"},
    {"◁think▷", opens, "Kimi"},
    {"◁/think▷", closes, "Kimi"},
    {"<|channel>thought", opens, "Gemma"},
    {"<channel|>", closes, "Gemma"},
    {"<|channel|>analysis", opens, "gpt-oss"},
    {"<|channel|>final<|message|>", closes, "gpt-oss"},
    {"<|return|>", ends_turn, "gpt-oss"},
    {"<|end|>", ends_turn, "gpt-oss"},
});

// What is left of gpt-oss's marks once special tokens are stripped.
constexpr std::string_view kBareOpening = "analysis";
constexpr std::string_view kBareClosing = "assistantfinal";

const ThoughtMark* mark_at(std::string_view text) {
  if (text.size() < 2 || is_digit(text[1]) || text[1] == ' ') return nullptr;
  const auto* found = std::ranges::find_if(kThoughtMarks, [text](const ThoughtMark& mark) {
    return text.size() >= mark.text.size() && lower(text[1]) == lower(mark.text[1]) &&
           equal_ignoring_case(text.substr(0, mark.text.size()), mark.text);
  });
  return found == kThoughtMarks.end() ? nullptr : found;
}

std::optional<std::string_view> without_bare_analysis(std::string_view reply) {
  const std::string_view start = reply.substr(leading_space(reply));
  if (!start.starts_with(kBareOpening)) return reply;
  if (const std::size_t end = start.rfind(kBareClosing); end != std::string_view::npos)
    return start.substr(end + kBareClosing.size());
  // As a word of the reply itself, it would be followed by a space or a colon.
  const bool runs_on =
      start.size() > kBareOpening.size() && is_word_char(start[kBareOpening.size()]);
  return runs_on ? std::nullopt : std::optional(reply);
}

}  // namespace

std::optional<std::string_view> without_thoughts(std::string_view reply, Simd simd,
                                                 Bytes& scratch) {
  const std::optional<std::string_view> text = without_bare_analysis(reply);
  if (!text) return std::nullopt;
  scratch.clear();
  std::size_t spoken = 0;  // where the text outside the blocks goes on
  std::string_view open;   // the family of the block that it is in
  // The first byte of ◁ begins every dash and curly quote too, so its second is looked for.
  constexpr ThreeBytes kOpenings{'<', '[', '\x97'};
  for (std::size_t found = 0;
       (found = find_any(simd, *text, kOpenings, found)) != std::string_view::npos; ++found) {
    const std::size_t at = found - (found > 0 && (*text)[found] == kOpenings[2] ? 1 : 0);
    const ThoughtMark* mark = at < spoken ? nullptr : mark_at(text->substr(at));
    if (mark == nullptr || (!open.empty() && (mark->family != open || mark->kind != closes)))
      continue;
    if (open.empty() && mark->kind == closes) scratch.clear();
    if (open.empty() && mark->kind != closes && at > spoken) {
      append(scratch, text->substr(spoken, at - spoken));
      append(scratch, '\n');
    }
    open = mark->kind == opens ? mark->family : "";
    spoken = at + mark->text.size();
  }
  if (!open.empty()) return std::nullopt;
  if (scratch.empty()) return text->substr(spoken);
  append(scratch, text->substr(spoken));
  return view(scratch);
}

}  // namespace nimsum
