// The one place that decides what an input is. Each format only says whether it sees its own.
#pragma once

#include <memory>

#include "io/formats/common/format.h"

namespace nimsum {

// Finds out how an input is written, and leaves it at its data. The input holds answers if their
// style is given, and otherwise games. Throws BadData if its games cannot be made out.
std::unique_ptr<Dialect> sniff(Input& input, const ReadOptions& options,
                               const AnswerStyle* answers = nullptr);

}  // namespace nimsum
