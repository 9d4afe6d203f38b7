// Detects whether a file of answers is JSON, a table or lines of text.
#pragma once

#include <memory>

#include "io/formats/records/record_dialect.h"
#include "io/output/answer_style.h"

namespace nimsum {

// Returns the dialect of a JSON or CSV file, and advances the input to its first record. Returns
// null, and consumes nothing, if the answers are lines of text. Throws BadData for a format that
// nimsum does not read, or if the array that `options` name is not found.
std::unique_ptr<RecordDialect> sniff_answers(Input& input, const ReadOptions& options,
                                             const AnswerStyle& style);

}  // namespace nimsum
