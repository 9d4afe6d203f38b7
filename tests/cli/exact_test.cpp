// --exact reads every answer that it should. exact.md tests that it reads nothing else.
#include <gtest/gtest.h>

#include <sstream>

#include "core/base/format.h"
#include "core/games/registry.h"
#include "io/base/json_text.h"
#include "tests/support/oracle.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using oracle::Numbers;

std::string joined(const Numbers& numbers, std::string_view separator) {
  std::string text;
  for (const auto number : numbers)
    text += str::format("{}{}", text.empty() ? "" : separator, number);
  return text;
}

// Records, and the grade that each must get.
class Trial {
 public:
  void add(const std::string& game, const std::string& reply, const std::string& grade) {
    Bytes json;
    append_json_string(json, reply);
    records_.push_back(str::format("{{{},\"answer\":{}}}\n", game, view(json)));
    grades_.push_back(grade);
  }

  void run() const {
    std::string input;
    for (const std::string& record : records_) input += record;
    const std::string command =
        R"(nimsum grade --exact --report - -o /dev/null | grep -o '"grade":"[a-z_]*' | cut -c10-)";
    std::istringstream rows(Shell().run(command, input).out);
    ASSERT_FALSE(records_.empty());
    for (std::size_t i = 0; i < records_.size(); ++i) {
      std::string grade;
      rows >> grade;
      ASSERT_EQ(grade, grades_[i]) << records_[i];
    }
  }

 private:
  std::vector<std::string> records_;
  std::vector<std::string> grades_;
};

std::vector<std::string> spellings_of(const oracle::State& state, const oracle::Option& option) {
  std::string move;
  std::string object;
  for (const auto& [pile, left, split] : option.changes) {
    move += str::format("{}{}:{}->{}{}", move.empty() ? "" : ",", pile + 1, state.piles[pile], left,
                        split != 0 ? str::format("+{}", split) : "");
    object += str::format(R"({}{{"pile":{},"left":[{}{}]}})", object.empty() ? "" : ",", pile + 1,
                          left, split != 0 ? str::format(",{}", split) : "");
  }
  const Numbers& after = option.after.piles;
  return {move,
          R"({"move":[)" + object + "]}",
          joined(after, " "),
          joined(after, ","),
          "(" + joined(after, ", ") + ")",
          "[" + joined(after, " ") + "]"};
}

void add_every_move(Trial& trial, const std::string& game, oracle::Oracle truth,
                    const oracle::State& state) {
  for (const oracle::Option& option : truth.options(state)) {
    const char* grade = !truth.wins(state)         ? "already_lost"
                        : truth.wins(option.after) ? "losing_move"
                                                   : "correct";
    for (const std::string& answer : spellings_of(state, option)) {
      trial.add(game, answer, grade);
      trial.add(game, "<think>lose</think>\n $" + answer + "$.\n", grade);
      if (answer[0] != '{') trial.add(game, "\\text{ " + answer + "}", grade);
    }
  }
}

TEST(Exact, ReadsBackEveryLegalMoveInEverySpelling) {
  Trial trial;
  for (const GameEntry& entry : game_entries()) {
    const Inputs inputs = make_game(entry.example, Play::normal)->inputs();
    for (const bool misere : {false, true}) {
      oracle::State state{inputs.pile_count == 1   ? Numbers{9}
                          : inputs.pile_count == 2 ? Numbers{7, 3}
                                                   : Numbers{5, 2, 3}};
      std::string game = str::format(R"("game":"{}","misere":{},"piles":[{}])", entry.example,
                                     misere, joined(state.piles, ","));
      if (inputs.limit == Need::always) game += str::format(R"(,"limit":{})", state.limit = 2);
      if (inputs.set == Need::always) game += R"(,"set":[)" + joined(state.set = {1, 3}, ",") + "]";
      add_every_move(trial, game, {std::string(entry.example), misere}, state);
    }
  }
  trial.run();
}

}  // namespace
}  // namespace nimsum::test
