#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/spelling/style.h"

namespace nimsum {

// If --win and --lose are the players' names, writes the sentence with "the first player" and "the
// second player" in their place, for the grammar to read. False if they are not, or if the sentence
// names just one of them and no outcome.
bool write_with_players(Bytes& out, std::string_view sentence, const Style& style);

// Most sentences have no verdict, and need no grammar.
bool may_name_outcome(std::string_view sentence);

}  // namespace nimsum
