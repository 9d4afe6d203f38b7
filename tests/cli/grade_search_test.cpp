// Every legal move of every small position, and a ring of illegal ones, against exhaustive search.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "core/games/registry.h"
#include "tests/support/oracle.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;
using oracle::State;

std::string as_json(const Numbers& numbers) {
  std::string text;
  for (const auto number : numbers)
    text.append(text.empty() ? "" : ",").append(std::to_string(number));
  return std::string("[").append(text).append("]");
}

std::vector<State> small_states(const Game& game) {
  const Inputs& inputs = game.inputs();
  std::vector<Numbers> shapes;
  for (std::uint64_t a = 0; a < 8; ++a) {
    shapes.push_back({a});
    for (std::uint64_t b = 0; b < 4 && a < 5; ++b)
      shapes.insert(shapes.end(), {{a, b}, {b, a, 2}, {1, b % 3, 2, a % 3}});
  }
  std::vector<State> states;
  for (const Numbers& piles : shapes) {
    if (inputs.pile_count != 0 && piles.size() != inputs.pile_count) continue;
    if (inputs.limit != Need::always)
      states.push_back({piles, 0, inputs.set == Need::always ? Numbers{3, 1} : Numbers{}});
    if (inputs.limit != Need::never) states.push_back({piles, 2, {}});
  }
  return states;
}

// Any change to one pile, and the same or different takes from the first two.
std::vector<std::vector<oracle::Change>> ring_of(const Numbers& piles) {
  std::vector<std::vector<oracle::Change>> ring{{{static_cast<std::uint32_t>(piles.size()), 0, 0}}};
  for (std::uint32_t pile = 0; pile < piles.size(); ++pile) {
    for (std::uint64_t left = 0; left <= piles[pile] + 1; ++left) {
      ring.push_back({{pile, left, 0}});
      for (auto split = left; left > 0 && left + split <= piles[pile] + 1; ++split)
        ring.push_back({{pile, left, split}});
      for (std::uint64_t other = 0; pile == 1 && other < piles[0]; ++other)
        ring.push_back({{0, other, 0}, {1, left, 0}});
    }
  }
  return ring;
}

std::string move_as_json(const std::vector<oracle::Change>& changes) {
  std::string text;
  for (const auto& [pile, left, split] : changes) {
    text += (text.empty() ? R"({"move":[{"pile":)" : R"(,{"pile":)") + std::to_string(pile + 1) +
            R"(,"left":)" + as_json(split == 0 ? Numbers{left} : Numbers{left, split}) + "}";
  }
  return text + "]}";
}

// Answers, each with the grade that the search gives it.
class Exam {
 public:
  Exam(const Game& game, bool shuffled) : oracle_(game.name(), game.misere()), shuffled_(shuffled) {
    for (const State& state : small_states(game)) ask_about(state);
  }

  std::string questions;
  std::vector<std::string> grades;

 private:
  void ask_about(const State& state) {
    std::vector<std::string> legal;
    for (oracle::Option& option : oracle_.options(state)) {
      const char* grade = !oracle_.wins(state)         ? "already_lost"
                          : oracle_.wins(option.after) ? "losing_move"
                                                       : "correct";
      legal.push_back(move_as_json(option.changes));
      if (shuffled_) std::reverse(option.after.piles.begin(), option.after.piles.end());
      ask(state, legal.back(), grade);
      ask(state, R"({"after":)" + as_json(option.after.piles) + "}", grade);
    }
    ask(state, R"({"after":)" + as_json(state.piles) + "}", "illegal_move");
    for (const auto& changes : ring_of(state.piles)) {
      if (std::count(legal.begin(), legal.end(), move_as_json(changes)) == 0)
        ask(state, move_as_json(changes), "illegal_move");
    }
  }

  void ask(const State& state, const std::string& answer, const char* grade) {
    questions += R"({"piles":)" + as_json(state.piles) + R"(,"answer":)" + answer;
    if (state.limit != 0) questions += R"(,"limit":)" + std::to_string(state.limit);
    if (!state.set.empty()) questions += R"(,"set":)" + as_json(state.set);
    questions += "}\n";
    grades.emplace_back(grade);
  }

  oracle::Oracle oracle_;
  bool shuffled_;
};

void expect_grades(const Game& game, bool shuffled) {
  const Exam exam(game, shuffled);
  const std::string flags =
      game.name() + (game.misere() ? " --misere" : "") + (shuffled ? " --any-order" : "");
  std::istringstream report(
      Shell().run("nimsum grade --report - -o /dev/null --game " + flags, exam.questions).out);
  std::istringstream questions(exam.questions);
  for (const std::string& grade : exam.grades) {
    std::string question;
    std::string line;
    std::getline(questions, question);
    std::getline(report, line);
    ASSERT_NE(line.find(R"("grade":")" + grade), std::string::npos)
        << flags << ": " << question << " is " << grade << "\n"
        << line;
  }
}

TEST(Grade, AgreesWithExhaustiveSearch) {
  for (const GameEntry& entry : game_entries()) {
    for (const Play play : {Play::normal, Play::misere}) {
      const GamePointer game = make_game(entry.example, play);
      expect_grades(*game, false);
      if (!game->rules().order_matters && play == Play::normal) expect_grades(*game, true);
    }
  }
}

}  // namespace
}  // namespace nimsum::test
