// `grade` on what `solve` wrote, under random games, templates and columns.
#include <gmock/gmock.h>

#include <random>

#include "cli/program.h"
#include "core/games/registry.h"
#include "io/batch/rulebook.h"

namespace nimsum::test {
namespace {

using Words = std::vector<std::string>;

class RoundTrip : public testing::Test {
 protected:
  RoundTrip() {
    for (const char* name : {"games", "answers", "summary"}) files.in_memory(name);
  }

  int run(Words words, const Words& more = {}) {
    words.insert(words.end(), more.begin(), more.end());
    testing::internal::CaptureStderr();
    const int code = run_program(words, files);
    messages = testing::internal::GetCapturedStderr();
    return code;
  }

  std::string one_of(const Words& words) { return words[random() % words.size()]; }

  // Values with fixed text around them, which may begin like the other template or like a header.
  std::string draw_line(const Words& values) {
    std::string line = one_of(
        {"", "", "", "0", "1 ", "-1 ", "Yes\\n", "1\\n", "Case {case}: ", "move,", "{{", "["});
    for (std::size_t count = random() % 3; count > 0; --count) {
      line += "{" + one_of(values) + "}";
      line += (count > 1 ? one_of({" ", " ", "\\n", "\\t", ", ", ": ", " and ", ".", "-", "/"})
                         : one_of({"", "", ".", "]"}));
    }
    return line;
  }

  Words draw_spelling(const Game& game) {
    Words values{"move",   "after", "piles", "limit", "set",    "game",
                 "misere", "id",    "case",  "file",  "verdict"};
    if (game.capabilities().move_lists)
      values.insert(values.end(), {"moves", "moves", "moves", "count"});
    if (game.capabilities().grundy) values.emplace_back("grundy");
    Words flags{"--index-base", one_of({"0", "1"}),
                "--move-format=" +
                    one_of({"{pile}:{size}->{left}", "{pile} {take}", "{size} {left}", "{after}",
                            "({after})", "take {take}", "{take}", "[{pile},{left}]"}),
                "--move-separator=" + one_of({" ", " ", "\\n", ", ", ",", "; ", " or "})};
    if (random() % 3 == 0) {
      flags.insert(flags.end(), {"--show", one_of(values)});
      for (int more = 0; more < 2; ++more) flags.back() += "," + one_of(values);
      return flags;
    }
    values.insert(values.end(), {"pile", "take", "size", "left"});
    flags.insert(flags.end(), {"--win=" + draw_line(values), "--lose=" + draw_line(values)});
    return flags;
  }

  Files files;
  std::mt19937_64 random{1};
  std::string messages;
};

TEST_F(RoundTrip, GradePassesWhatSolveWroteOrSaysWhyItCannot) {
  constexpr int kRounds = 1500;
  int refused = 0;
  for (int round = 0; round < kRounds && !HasFailure(); ++round) {
    const GameEntry& entry = game_entries()[random() % game_entries().size()];
    const GamePointer game =
        make_game(entry.example, random() % 4 == 0 ? Play::misere : Play::normal);
    ASSERT_EQ(run({"gen", "--game", full_name(*game), "--count", "12", "--size", "0..6", "--seed",
                   std::to_string(round), "--to", "jsonl", "-o", "games"},
                  game->inputs().record.starts_with('n') ? Words{"--pile-count", "1..3"} : Words{}),
              0)
        << messages;
    const Words flags = draw_spelling(*game);
    ASSERT_EQ(run({"solve", "games", "-o", "answers", "--to",
                   one_of({"text", "text", "text", "text", "jsonl", "json", "csv"})},
                  flags),
              0)
        << messages;
    const int code = run({"grade", "games", "--answers", "answers", "-o", "summary"}, flags);
    if (code == 2 && messages.find("cannot be read for sure") != std::string::npos) {
      ++refused;
    } else if (code != 0) {
      ADD_FAILURE() << full_name(*game) << testing::PrintToString(flags)
                    << messages.substr(0, messages.find('\n'))
                    << testing::PrintToString(files.in_memory("answers").substr(0, 200));
    }
  }
  EXPECT_LT(refused, kRounds / 8);
}

TEST_F(RoundTrip, AnAnswerWithAColumnsNameIsNoHeader) {
  files.in_memory("games") = "6 4\n2 2\n";
  for (const Words& flags :
       {Words{"--game", "grundy", "--show", "move,game"}, Words{"--win", "move,{pile},{take}"}}) {
    ASSERT_EQ(run({"solve", "games", "-o", "answers"}, flags), 0);
    EXPECT_EQ(run({"grade", "games", "--answers", "answers", "-o", "summary"}, flags), 0)
        << messages;
  }
}

TEST_F(RoundTrip, AMarkOfTheTemplateIsNoPartOfAMove) {
  files.in_memory("games") = "6 4\n2 2\n";
  for (const char* game : {"nim", "wythoff"}) {
    for (const char* line : {"{move}, {count}", "{moves}-{count}", "{moves}.{count}"}) {
      const Words flags{"--game", game, "--move-format", "{take}", "--win", line};
      ASSERT_EQ(run({"solve", "games", "-o", "answers"}, flags), 0);
      EXPECT_EQ(run({"grade", "games", "--answers", "answers", "-o", "summary"}, flags), 0)
          << line << messages;
    }
  }
}

TEST_F(RoundTrip, TrulyAmbiguousSpellingsAreRefusedWithTheReason) {
  files.in_memory("games") = "3 3\n2 0\n3 4\n";
  for (const auto& [flags, reason] : std::vector<std::pair<Words, std::string>>{
           {{"--game", "wythoff", "--show", "moves", "--move-separator", ","}, "a comma joins"},
           {{"--game", "kayles", "--show", "moves", "--move-format", "{after}"},
            "a split adds a number"},
           {{"--game", "grundy", "--win", "{take}", "--lose", "0"}, "both a win and a loss"},
           {{"--win", "{pile}{take}"}, "where {pile} ends"},
           {{"--win", "A", "--lose", "A"}, "the same text"}}) {
    ASSERT_EQ(run({"solve", "games", "-o", "answers"}, flags), 0);
    EXPECT_EQ(run({"grade", "games", "--answers", "answers", "-o", "summary"}, flags), 2);
    EXPECT_THAT(messages, testing::HasSubstr(reason));
  }
}

}  // namespace
}  // namespace nimsum::test
