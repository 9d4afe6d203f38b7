// core/games implements the rules, mostly one per source file, each as a subclass of Solver.
// `make_game`, below, is the entry point. It parses a spec, which is a string such as "nim",
// "bash:3" or "nim+kayles", and calls the matching factory in factories.h. Most rules are solved by
// a formula. Subtraction and octal games share the table-based HeapSum (heap_sum.h), and listed.h
// covers rules from users' scripts. description.h exposes a rule's parameters to other folders.
#pragma once

#include <span>
#include <string_view>

#include "core/games/factories.h"

namespace nimsum {

// One accepted form of spec, such as "bash:M". If `usage` contains a colon, the form takes an
// argument.
struct GameEntry {
  std::string_view usage;
  std::string_view example;  // a spec of this form
  std::string_view rule;
  GamePointer (*make)(const GameRequest&);
};

std::span<const GameEntry> game_entries();

// Returns the text before the first colon or plus sign, such as "bash" for "bash:3+nim".
std::string_view family_of(std::string_view spec);

// Splits a sum such as "A+B" into its terms. Any other spec is returned as a single term.
std::vector<std::string_view> terms_of(std::string_view spec);

// Returns the rule that `spec` names. Throws GameError if the spec is invalid.
GamePointer make_game(std::string_view spec, Play play, const SolverOptions& solver_options = {});

}  // namespace nimsum
