#include <algorithm>
#include <array>

#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// A special token that delimits a model's thoughts or turns. Only a marker of the same family
// closes a thought. End-of-turn tokens are dropped. A marker that starts a user turn, which the
// model must have invented, ends the reply.
struct ThoughtMark {
  enum class Kind : std::uint8_t { opens, closes, dropped, ends_reply };
  std::string_view text;
  Kind kind;
  std::string_view family;
  std::string_view end;  // ends a marker that has a variable part, such as a content type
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
    {"<|channel|>final", closes, "gpt-oss", "<|message|>"},
    {"<mm:think>", opens, "MiniMax"},
    {"</mm:think>", closes, "MiniMax"},
    {"<|START_THINKING|>", opens, "Command"},
    {"<|END_THINKING|>", closes, "Command"},
    {"<|begin_of_thought|>", opens, "OpenThinker"},
    {"<|end_of_thought|>", closes, "OpenThinker"},
    {"<thought>", opens, "thought"},
    {"</thought>", closes, "thought"},
    {"<|START_RESPONSE|>", dropped},
    {"<|END_RESPONSE|>", dropped},
    {"<|END_OF_TURN_TOKEN|>", dropped},
    {"<|return|>", dropped},
    {"<|end|>", dropped},
    {"<|im_end|>", dropped},
    {"<|eot_id|>", dropped},
    {"<|eom_id|>", dropped},
    {"<|eot|>", dropped},
    {"<|endoftext|>", dropped},
    {"<|end_of_text|>", dropped},
    {"<｜end▁of▁sentence｜>", dropped},
    {"<end_of_turn>", dropped},
    {"<turn|>", dropped},
    {"<eos>", dropped},
    {"<seed:eos>", dropped},
    {"</s>", dropped},
    {"<pad>", dropped},
    {"<|end_of_turn|>", dropped},
    {"[e~[", dropped},
    {"<|user|>", ends_reply},
    {"<|im_start|>user", ends_reply},
    {"<|start_header_id|>user", ends_reply},
    {"<start_of_turn>user", ends_reply},
});

// What remains of gpt-oss's markers after a decoder has stripped the special tokens.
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

// Whether the marker takes effect. Inside a thought of the family `open`, only that family's
// closing marker does. `open` is empty outside a thought.
bool counts_within(std::string_view open, const ThoughtMark& mark) {
  return open.empty() || (mark.family == open && mark.kind == closes);
}

// Returns the length of the marker that starts the text, or 0 if its `end` is missing.
std::size_t length_of(const ThoughtMark& mark, std::string_view text) {
  constexpr std::size_t kLongestMark = 80;
  const std::size_t end = text.substr(0, kLongestMark).find(mark.end, mark.text.size());
  return end == std::string_view::npos ? 0 : end + mark.end.size();
}

// Whether the user's answer markers include this marker or another of its family. If so, it is
// kept.
bool holds_answer(const ThoughtMark& mark, const std::optional<AnswerMarks>& answer_in) {
  if (!answer_in || answer_in->before.empty()) return false;
  const std::string named = lowered(answer_in->before + answer_in->after);
  return std::ranges::any_of(kThoughtMarks, [&](const ThoughtMark& other) {
    const bool is_kin = &other == &mark || (!mark.family.empty() && other.family == mark.family);
    return is_kin && named.find(lowered(other.text)) != std::string::npos;
  });
}

std::optional<std::string_view> without_bare_analysis(std::string_view reply) {
  const std::string_view start = reply.substr(leading_space(reply));
  if (!start.starts_with(kBareOpening)) return reply;
  if (const std::size_t end = start.rfind(kBareClosing); end != std::string_view::npos)
    return start.substr(end + kBareClosing.size());
  // A real word "analysis" is followed by a space or punctuation, but the marker runs into the
  // text.
  const bool runs_on =
      start.size() > kBareOpening.size() && is_word_char(start[kBareOpening.size()]);
  return runs_on ? std::nullopt : std::optional(reply);
}

}  // namespace

std::optional<std::string_view> without_thoughts(std::string_view reply, const AnswerStyle& style,
                                                 Bytes& scratch) {
  const std::optional<std::string_view> text = without_bare_analysis(reply);
  if (!text) return std::nullopt;
  scratch.clear();
  std::size_t copy_from = 0;  // the offset of the first text not yet copied or dropped
  std::string_view open;      // the family of the current thought; empty outside one
  // Search for the second byte of ◁, since its first byte also begins every dash and curly quote.
  constexpr ThreeBytes kOpenings{'<', '[', '\x97'};
  for (std::size_t found = 0;
       (found = find_any(style.simd, *text, kOpenings, found)) != std::string_view::npos; ++found) {
    const std::size_t at = found - (found > 0 && (*text)[found] == kOpenings[2] ? 1 : 0);
    const ThoughtMark* mark = at < copy_from ? nullptr : mark_at(text->substr(at));
    if (mark == nullptr || !counts_within(open, *mark)) continue;
    const std::size_t length = length_of(*mark, text->substr(at));
    if (length == 0 || holds_answer(*mark, style.answer_in)) continue;
    if (open.empty() && mark->kind == closes) scratch.clear();
    if (open.empty() && mark->kind != closes && at > copy_from) {
      append(scratch, text->substr(copy_from, at - copy_from));
      append(scratch, '\n');
    }
    open = mark->kind == opens ? mark->family : "";
    copy_from = mark->kind == ends_reply ? text->size() : at + length;
  }
  if (!open.empty()) return std::nullopt;
  if (scratch.empty()) return text->substr(copy_from);
  append(scratch, text->substr(copy_from));
  return view(scratch);
}

}  // namespace nimsum
