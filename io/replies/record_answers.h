#pragma once

#include <memory>

#include "io/records/answer_file.h"
#include "io/records/dialect.h"

namespace nimsum {

// The answers in a JSON or CSV file. The dialect is a RecordDialect. The arguments outlive the
// result.
std::unique_ptr<AnswerFile> make_record_answers(Input& input, const Dialect& dialect,
                                                const ReadOptions& options,
                                                const AnswerStyle& style);

}  // namespace nimsum
