// Which of the moves and outcomes that a reply names are its own.
#pragma once

#include "io/answers/english/context.h"
#include "io/answers/english/grammar.h"

namespace nimsum::english {

// Each of these reads a clause of the context's sentence, and adds to what the reply has said.
void read_move(Context& context, const Clause& clause, const MovePhrase& phrase);
void read_outcome(Context& context, const Clause& clause, const MovePhrase& move);

void state_move(Context& context, const Clause& clause, const MovePhrase& phrase);
void state_verdict(Context& context, const Clause& clause, bool wins);
// A move that its own sentence turns down was never made. Any other is put in doubt.
void reject_move(Context& context);

// Reads clauses that are an answer with no verb, as "Second player." is. False if they are none.
bool read_terse_answer(Context& context, std::span<const Clause> clauses);

}  // namespace nimsum::english
