// Runs every `console` block of the manual, and so every sample.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

struct Example {
  std::string command;
  std::string output;  // both streams
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream lines(page);
  bool inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (inside) {
      Example& last = examples.back();
      const bool goes_on =
          last.output.empty() && (last.command.ends_with('\\') || last.command.ends_with('|'));
      if (goes_on) {
        last.command.append("\n").append(line);
      } else {
        last.output.append(line).append("\n");
      }
    }
  }
  return examples;
}

TEST(Docs, ExamplesPrintWhatTheyShow) {
  std::vector<std::filesystem::path> pages{source_path("README.md"),
                                           source_path("samples/README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs")))
    pages.push_back(entry.path());
  const bool has_duckdb = Shell().run("command -v duckdb").code == 0;
  std::size_t count = 0;
  for (const auto& page : pages) {
    const Shell shell;
    // The program under test stands in for the script that builds it.
    shell.output(
        "cp -r $SOURCE/samples .; mkdir scripts; ln -s \"$(command -v nimsum)\" scripts/run");
    for (const Example& example : examples_in(read_file(page))) {
      if (!has_duckdb && example.command.find(".parquet") != std::string::npos) continue;
      EXPECT_EQ(shell.run("exec 2>&1\n" + example.command).out, example.output)
          << page << example.command;
      ++count;
    }
  }
  EXPECT_GT(count, 20U);
}

TEST(Samples, GiveTheSameBytesInEveryFormat) {
  std::size_t formats = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("samples/formats"))) {
    if (entry.path().extension() == ".out") continue;
    const std::string expected = read_file(source_path("samples/formats/games.out"));
    EXPECT_EQ(Shell().output("nimsum solve '" + entry.path().string() + "'"), expected)
        << entry.path();
    EXPECT_EQ(Shell().output("cat | nimsum solve", read_file(entry.path())), expected)
        << entry.path();
    ++formats;
  }
  EXPECT_EQ(formats, 9U);
}

TEST(Samples, ClusterRecipeMatchesOneProcess) {
  const Outcome outcome = Shell().run("$SOURCE/samples/cluster/parallel.sh");
  EXPECT_EQ(outcome.code, 0) << outcome;
}

TEST(Help, AgreesWithTheManPageAndTheCompletions) {
  const Shell shell;
  EXPECT_EQ(
      shell.output(R"sh(for kind in man bash zsh; do nimsum_manual $kind | tr -d '\\' > $kind; done
    for command in solve grade play check gen validate stress convert table deal; do nimsum $command --help; done |
      grep -oE '^  (-.,)?--[a-z-]+' | grep -oE -- '--[a-z-]+' | sort -u > flags
    while read -r flag; do grep -c -- "$flag" man bash zsh | grep :0 || true; done < flags
    test "$(wc -l < flags)" -gt 40)sh"),
      "");
  EXPECT_EQ(shell.output(R"(source <(nimsum_manual bash)
    for COMP_LINE in 'nimsum gen --to ' 'nimsum solve --game=wy' 'nimsum check --protocol k'; do
      COMP_POINT=${#COMP_LINE}; _nimsum || true; echo "${COMPREPLY[*]}"
    done)"),
            "text jsonl parquet csv piles\nwythoff wythoff:\nkattis\n");
}

TEST(Help, HasExamplesForEveryCommand) {
  const Shell shell;
  for (const std::string command : {"", "solve", "grade", "play", "check", "gen", "validate",
                                    "stress", "convert", "table", "deal", "games", "judges"}) {
    EXPECT_THAT(shell.output("nimsum " + command + " --help"),
                testing::ContainsRegex("Examples?:.*nimsum " + command));
  }
  EXPECT_THAT(shell.output("nimsum --version"), testing::HasSubstr("scalar"));
}

}  // namespace
}  // namespace nimsum::test
