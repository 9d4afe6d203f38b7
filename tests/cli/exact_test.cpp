// --exact reads every answer that it should, and nothing else.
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

  void run(const std::string& flags) const {
    std::string input;
    for (const std::string& record : records_) input += record;
    std::istringstream rows(Shell()
                                .run("nimsum grade --exact --report - -o /dev/null " + flags +
                                         R"( | grep -o '"grade":"[a-z_]*' | cut -c10-)",
                                     input)
                                .out);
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
  trial.run("");
}

TEST(Exact, NoStrayWordOrSignPasses) {
  const std::vector<std::string> strays{
      "not ", " or ", " x ", "-", "+", "?", "!", "/",  "^",      "=",      "~",      "*",
      "#",    ";",    "\\",  "{", "}", "(", "]", "\"", "\\sqrt", "\u2212", "\u00AC", ".."};
  for (const auto& [flags, answers] :
       std::initializer_list<std::pair<std::string, std::vector<std::string>>>{
           {"", {"win", "1:3->1", "1 4 5", "(1, 4, 5)", R"({"pile":1,"take":2})"}},
           {"--move-format 'take {take} from {pile}'", {"take 2 from 1"}},
           {R"(--move-regex '(?P<pile>\d) (?P<take>\d)')", {"1 2"}},
           {"--win 'Yes {after}' --lose No", {"Yes 1 4 5"}}}) {
    Trial trial;
    for (const std::string& answer : answers) {
      trial.add(R"("piles":[3,4,5])", answer, "correct");
      for (std::size_t at = 0; at <= answer.size(); ++at) {
        for (const std::string& stray : strays)
          trial.add(R"("piles":[3,4,5])", std::string(answer).insert(at, stray), "unreadable");
      }
    }
    trial.run(flags);
  }
}

TEST(Exact, MarkedAnswersMustAgree) {
  Trial trial;
  for (const auto& [reply, grade] :
       {std::pair{R"(\boxed{1,4,5}, that is \fbox{1:3->1})", "correct"},
        {R"(\boxed{3 4 4} no, \boxed{1 4 5})", "unreadable"},
        {R"(\boxed{lose} \boxed{1 4 5})", "unreadable"},
        {R"(\boxed{x} \boxed{1 4 5})", "unreadable"},
        {R"(\boxed{1 4 5} \boxed{1)", "unreadable"},
        {R"(\boxed{{"pile":1,"take":2,"really":false}})", "unreadable"},
        {R"(\boxed{{"move":"take 2 from pile 1"}})", "unreadable"},
        {R"(\boxed{win})", "no_move"}})
    trial.add(R"("piles":[3,4,5])", reply, grade);
  trial.run("--answer-in boxed --require-move");
}

TEST(Exact, GroupedDigitsAreOneNumberWhereOneIsWanted) {
  Trial trial;
  for (const char* reply : {"9,500", "9{,}500", "9\\,500"})
    trial.add(R"("game":"bash:3","piles":[9502])", reply, "correct");
  for (const char* reply : {"(9,500, 9,500)", "9{,}500 9{,}500", "1:9,600->9,500"})
    trial.add(R"("piles":[9600,9500])", reply, "correct");
  trial.add(R"("piles":[600,500])", "500,500", "correct");
  trial.run("");
}

}  // namespace

}  // namespace nimsum::test
