#include <algorithm>

#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/formats/numbers/tokens.h"
#include "io/formats/text/auto_layout.h"
#include "io/formats/text/text_format.h"
#include "io/spelling/answer_forms.h"

namespace nimsum {
namespace {

// Under --record 'skip skip pile', the line `alice easy 3` is a game and no title.
bool begins_with_skipped_words(const Probe& probe) {
  const std::optional<Record>& record = probe.options.shape.record;
  if (!record || !record->has(Slot::skip) ||
      probe.options.shape.layout.value_or(Layout::lines) != Layout::lines)
    return false;
  Tokens tokens;
  lex(probe.line, {.lists = true, .words = true}, tokens);
  const std::vector<Slot>& slots = record->slots();
  const bool fits =
      record->fixed() ? tokens.wide.size() == slots.size() : tokens.wide.size() >= slots.size();
  return fits && tokens.errors.empty() && !tokens.odd.empty() &&
         std::ranges::all_of(tokens.odd, [&slots](const OddNumber& odd) {
           return odd.kind != OddNumber::Kind::word ||
                  (odd.index < slots.size() && slots[odd.index] == Slot::skip);
         });
}

}  // namespace

// Text takes whatever no other format wants.
std::unique_ptr<Dialect> sniff_text(const Probe& probe) {
  if (probe.wanted == Evidence::magic) return nullptr;
  auto dialect = probe.make<TextDialect>();
  if (probe.answers != nullptr) {
    dialect->top = dialect->data = 0;  // a blank line may be an answer
    const bool sure =
        probe.wanted == Evidence::guess || AnswerForms(*probe.answers).could_begin_with(probe.line);
    return sure ? std::move(dialect) : nullptr;
  }
  if (probe.wanted == Evidence::proof && !begins_with_skipped_words(probe)) return nullptr;
  if (probe.line.empty()) {
    if (!probe.titles.empty()) {
      throw BadData(quote(trimmed(probe.titles[0])) + " is not a number, and no game follows it",
                    probe.head.place_of(probe.titles[0]));
    }
    // The head may end inside a comment.
    if (probe.head.cuts_off(probe.line)) dialect->top = dialect->data = 0;
  }
  dialect->layout = probe.options.shape.layout.value_or(Layout::lines);
  if (!probe.options.shape.layout) guess_layout(probe, *dialect);
  return dialect;
}

}  // namespace nimsum
