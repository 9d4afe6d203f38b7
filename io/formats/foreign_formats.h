#pragma once

#include "io/stream/head.h"

namespace nimsum {

// Throws BadData, with a command that converts the file, if it is in a well-known format that
// nimsum does not read.
void refuse_foreign_formats(Head& head);

}  // namespace nimsum
