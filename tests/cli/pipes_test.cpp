// Input that arrives in pieces.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

// The command's output and messages when its input pauses at the `|` must be those without a pause.
void expect_same_with_pause(const Shell& shell, const std::string& command,
                            const std::string& input) {
  const std::size_t pause = input.find('|');
  shell.write("before", input.substr(0, pause));
  shell.write("after", input.substr(pause + 1));
  const Outcome whole = shell.run("cat before after > whole; " + command + " < whole");
  const Outcome paused = shell.run("(cat before; sleep 0.15; cat after) | " + command);
  EXPECT_EQ(paused.out, whole.out) << input;
  EXPECT_EQ(paused.err, whole.err) << input;
  EXPECT_NE(whole.out + whole.err, "") << input;
}

TEST(Pause, ChangesNoReadingOfGames) {
  const Shell shell;
  for (const char* input :
       {"3 4|5 6\n", "2\n|2 1 1\n2 1 0\n", "\t0\t1\n|0\t3\t4\n", "5,234\n|5,23\n", "5 7\n|1,234\n",
        "0,1\n|3,4\n", "2 4 5\n|1 7\n", "[3,4]\n|[5 6]\n", "{\"piles\":\n[1,2]\n|}\n",
        "id,a\n|x,y\npiles\n3\n", "3 4\r|\nx\r\n"}) {
    expect_same_with_pause(shell, "nimsum solve -j 2", input);
  }
}

TEST(Pause, ChangesNoReadingOfAnswers) {
  const Shell shell;
  shell.write("games", "3 4 5\n7 7\n1 2 6\n");
  for (const char* answers :
       {"oops\n|{\"verdict\":\"lose\"}\n{\"verdict\":\"win\"}\n", "{\n|\"verdict\":\"win\"}\n",
        "[\n|{\"verdict\":\"win\"}]\n", "win 1:|3->1\nlose\nwin\n"}) {
    expect_same_with_pause(shell, "nimsum grade games --answers - --json", answers);
  }
}

TEST(Pause, KeepsNoWholeGameWaiting) {
  for (const std::string game :
       {"7 7", R"({"piles":[7,7]})", R"({\n"piles": [7,7]\n})", R"(piles\n7 7)"}) {
    EXPECT_EQ(Shell().output(
                  "coproc nimsum solve; printf '" + game +
                  R"(\n' >&"${COPROC[1]}"; read -r -t 60 line <&"${COPROC[0]}"; echo "$line")"),
              "lose\t-\n")
        << game;
  }
}

}  // namespace
}  // namespace nimsum::test
