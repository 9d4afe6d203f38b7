#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/text/answer_forms.h"
#include "io/text/auto_layout.h"
#include "io/text/text_format.h"

namespace nimsum {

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
  if (probe.wanted == Evidence::proof) return nullptr;
  if (probe.line.empty()) {
    if (!probe.titles.empty()) {
      throw BadData(quote(trimmed(probe.titles[0])) + " is not a number, and no game follows it",
                    probe.head.place_of(probe.titles[0]));
    }
    // The head may end inside a comment.
    if (probe.head.cuts_off(probe.line)) dialect->top = dialect->data = 0;
  }
  dialect->layout = probe.options.layout.value_or(Layout::lines);
  if (!probe.options.layout) guess_layout(probe, *dialect);
  return dialect;
}

}  // namespace nimsum
