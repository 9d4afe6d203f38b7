// A statement counts only under words that are known. No list of forbidden ones could be complete.
#pragma once

#include "io/answers/english/context.h"

namespace nimsum::english {

// Whether every word that governs the clause is known to be harmless: its own, and those of a
// phrase or a label that leads up to it. `clause` is one of the `sentence`.
bool is_vouched(const Clause& clause, std::span<const Clause> sentence);

// Whether a clause may be a remark on the statement before it, and is not understood: "just
// kidding".
bool is_unknown_remark(const Clause& clause, std::span<const Clause> sentence);

// What a heading, or a line that ends in a colon, announces.
Lead lead_of(const Context& context);

}  // namespace nimsum::english
