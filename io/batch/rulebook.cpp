#include "io/batch/rulebook.h"

#include "core/base/format.h"
#include "core/base/serial_time.h"
#include "core/games/listed.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr std::string_view kMiserePrefix = "misere:";

// Returns the spec in lower case without any "misere:" prefix, and sets `misere` if it had one.
std::string bare_spec(std::string_view text, std::optional<bool>& misere) {
  std::string spec = lowered(trimmed(text));
  if (!spec.starts_with(kMiserePrefix)) return spec;
  if (misere == false) throw BadRecord("the game is misere, but the misere field is false");
  misere = true;
  return spec.substr(kMiserePrefix.size());
}

// Returns the terms of a sum with adjacent duplicates removed. Splitting a pile repeats its term,
// and the result still counts as the same rule.
std::vector<std::string_view> distinct_terms(const Game& game) {
  std::vector<std::string_view> terms = terms_of(game.name());
  if (terms.size() > 1) terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
  return terms;
}

}  // namespace

std::string full_name(const Game& game) {
  return game.misere() ? std::string(kMiserePrefix) + game.name() : game.name();
}

bool is_known_family(std::string_view spec) {
  std::optional<bool> misere;
  const std::string bare = bare_spec(spec, misere);
  return bare == kScriptedName || std::ranges::any_of(game_entries(), [&](const GameEntry& entry) {
           return family_of(entry.usage) == family_of(bare);
         });
}

Rulebook::Rulebook(RuleName flags, SolverOptions solver_options, Factory scripted)
    : solver_options_(std::move(solver_options)),
      scripted_(std::move(scripted)),
      game_given_(flags.spec || scripted_) {
  const std::string spec =
      bare_spec(scripted_ ? kScriptedName : flags.spec.value_or("nim"), flags.misere);
  default_game_ = cached(spec, flags.misere.value_or(false));
}

GamePointer Rulebook::find(RuleName data) {
  const std::string spec = data.spec ? bare_spec(*data.spec, data.misere) : default_game_->name();
  if (default_game_->misere() && data.misere == false) {
    throw BadRecord(str::format("the data says normal play, but {} was given", hint::kMisereFlag));
  }
  GamePointer game = cached(spec, data.misere.value_or(default_game_->misere()));
  if (game_given_ && game != default_game_ &&
      distinct_terms(*game) != distinct_terms(*default_game_)) {
    throw BadRecord(str::format(
        "the data says {}, but {}", quote(game->name()),
        scripted_ ? "the script has its own rule"
                  : str::format("{} says {}", hint::kGameFlag, quote(default_game_->name()))));
  }
  return game;
}

GamePointer Rulebook::cached(const std::string& spec, bool misere) {
  // The cache is bounded, because a file may name a new rule in every record.
  constexpr std::size_t kMostBytes = std::size_t{8} << 20;
  const std::lock_guard lock(mutex_);
  const TimedAsSerial timed;
  if (const auto found = games_.find({spec, misere}); found != games_.end()) return found->second;
  if (bytes_ > kMostBytes) {
    games_.clear();
    bytes_ = 0;
  }
  bytes_ += 1024 + 24 * spec.size();  // an estimate: each digit of an octal code becomes a Take
  try {
    const Play play = misere ? Play::misere : Play::normal;
    if (spec == kScriptedName && !scripted_) throw GameError(std::string(hint::kRuleNeedsScript));
    const GamePointer game = spec == kScriptedName ? scripted_({{}, play, solver_options_})
                                                   : make_game(spec, play, solver_options_);
    const GamePointer& shared = games_.try_emplace({game->name(), misere}, game).first->second;
    return games_[{spec, misere}] = shared;
  } catch (const GameError& error) {
    throw BadRecord(str::format("game {}: {}", quote(spec), error.what()));
  }
}

}  // namespace nimsum
