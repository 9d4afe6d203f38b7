#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

std::vector<std::uint64_t> numbers_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::uint64_t>(words), {}};
}

// Python starts sooner without its site packages, or a launcher before it. The limit is ample for a
// busy machine.
constexpr const char* kGallery =
    " --time-limit 60 -- $(python3 -c 'import sys; print(sys.executable)') -S "
    "$SOURCE/tests/data/gallery.py ";

class Stress : public testing::Test {
 protected:
  // The numbers of the input that was found, which the solution must really get wrong.
  [[nodiscard]] std::vector<std::uint64_t> catch_out(const std::string& problem,
                                                     const std::string& ranges,
                                                     const std::string& solution) const {
    const Outcome outcome =
        shell.run("nimsum stress " + problem + " " + ranges + kGallery + solution);
    EXPECT_EQ(outcome.code, 1) << solution << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("wanted:\n"));
    shell.write("found", outcome.out);
    EXPECT_EQ(shell
                  .run("python3 $SOURCE/tests/data/gallery.py " + solution +
                       " < found > came; nimsum grade found --answers came " + problem)
                  .code,
              1)
        << outcome;
    return numbers_in(outcome.out);
  }

  Shell shell;
};

using Numbers = std::vector<std::uint64_t>;
constexpr const char* kNim = "--judge cses-1730";

TEST_F(Stress, CatchesOverflow) {
  EXPECT_EQ(catch_out(kNim, "--pile-count 1..100 --size 1..1e18", "overflow"),
            (Numbers{1, 1, 1ULL << 32}));
}

TEST_F(Stress, CatchesStateThatIsKept) {
  EXPECT_EQ(catch_out(kNim, "--pile-count 1..100 --size 1..1e9", "state"),
            (Numbers{2, 1, 1, 1, 1}));
}

TEST_F(Stress, CatchesArraysThatAreTooShort) {
  const Numbers crash = catch_out(kNim, "--pile-count 1..5000 --size 1..1e9", "short-array");
  EXPECT_EQ(crash.size(), 2 + 1001U);
  EXPECT_EQ(crash.back(), 1U);
  EXPECT_EQ(catch_out(kNim, "--pile-count 1..100 --size 1..1e9", "drops-a-pile").size(), 2 + 21U);
}

TEST_F(Stress, CatchesForgottenCases) {
  EXPECT_EQ(
      catch_out("--judge cses-1730 --misere", "--pile-count 1..100 --size 1..1e9", "no-misere"),
      (Numbers{1, 2, 1, 1}));
  EXPECT_EQ(catch_out(kNim, "--pile-count 1..100 --size 1..1e9", "parity"),
            (Numbers{1, 3, 1, 1, 2}));
}

TEST_F(Stress, CatchesFloatingPoint) {
  EXPECT_LT(catch_out("--judge poj-1067", "--size 0..1e18", "doubles").at(0), 1e12);
  EXPECT_LT(catch_out("--judge poj-1067", "--size 0..1e9", "short-phi").at(0), 1000U);
}

TEST_F(Stress, PassesRightSolutionsAndIsRepeatable) {
  EXPECT_EQ(
      shell.output(std::string("nimsum stress --judge cses-1730 --rounds 12") + kGallery + "right"),
      "");
  for (const std::string problem :
       {"--judge hdu-2176", "--judge uva-10404", "--game moore --misere", "--judge uva-10368"})
    EXPECT_EQ(shell.output("nimsum stress --rounds 12 --time-limit 60 " + problem +
                           " -- nimsum solve " + problem),
              "");
  const auto inputs = [this](const std::string& seed) {
    return shell.output("nimsum stress --rounds 9 --time-limit 60 --seed " + seed +
                        " -- sh -c 'tee -a log | nimsum solve'; cat log; rm log");
  };
  EXPECT_EQ(inputs("1"), inputs("1"));
  EXPECT_NE(inputs("1"), inputs("2"));
}

TEST_F(Stress, CopesWithProgramsThatMisbehave) {
  for (const auto& [program, cause] : {std::pair("60 -- true", "missing"),
                                       {"60 -- yes", "floods"},
                                       {"60 -- sh -c 'echo oops >&2; kill -SEGV $$'", "signal 11"},
                                       {"60 -- sh -c 'nimsum solve; exit 3'", "exit code 3"},
                                       {"0.05 -- sh -c 'yes >&2'", "time limit"}}) {
    const Outcome outcome =
        shell.run(std::string("nimsum stress --pile-count 1..9 --time-limit ") + program);
    EXPECT_EQ(outcome.code, 1) << program;
    EXPECT_EQ(outcome.out, "1\n1\n1\n") << program;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << program;
  }
}

TEST_F(Stress, LeavesNoProcessBehind) {
  shell.write("leaves",
              "setsid sh -c 'echo $$ >> pids; exec sleep 500' & sleep 500 & echo $! >> pids\n"
              "until [ $(wc -l < pids) -ge 2 ]; do sleep 0.01; done; touch ready; \"$@\"");
  const std::string survivors =
      "; for pid in $(cat pids); do test -d /proc/$pid && echo $pid; done; rm pids ready";
  EXPECT_EQ(shell.output("nimsum stress --rounds 1 --time-limit 60 -- sh leaves nimsum solve" +
                         survivors),
            "");
  EXPECT_EQ(shell.output(
                "set -m; nimsum stress --time-limit 100 -- sh leaves sleep 500 & until [ -e ready "
                "]; do sleep 0.01; done; "
                "kill -INT $!; wait $! || echo $?" +
                survivors),
            "130\n");
}

TEST_F(Stress, RefusesBadUsage) {
  for (const auto& [flags, cause] :
       {std::pair("", "name the solution"),
        {"-- ./absent", "cannot run './absent'"},
        {"--time-limit 0 -- true", "no number of seconds"},
        {"--judge poj-1704 -- true", "only the script poj-1704.lua"}}) {
    const Outcome outcome = shell.run(std::string("nimsum stress ") + flags);
    EXPECT_EQ(outcome.code, 2) << flags;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Stress, SaysWhatItNeverReached) {
  const std::string game = " --game subtract:squares --table-limit 4096 --layout counted ";
  const auto stress = [&](const std::string& flags) {
    return shell.run("nimsum stress --time-limit 60" + game + flags + " -- nimsum solve -q" + game);
  };
  for (const std::string flags : {"--size 1..1e18 --rounds 20", "--size 1..1000 --rounds 2",
                                  "--size 1 --pile-count 1..999 --rounds 2"}) {
    const Outcome outcome = stress(flags);
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err,
                testing::ContainsRegex("largest pile tried was [0-9]{1,4}, [^\n]*\n$"));
    const Outcome strict = stress(flags + " --strict");
    EXPECT_EQ(strict.code, 2);
    EXPECT_THAT(strict.err, HasSubstr("largest pile tried"));
  }
  const Outcome whole = stress("--size 1..1000 --rounds 20 --strict");
  EXPECT_THAT(whole.err, testing::MatchesRegex("nimsum: passed 20 inputs with [0-9]+ games\n"));
}

TEST_F(Stress, LeavesAnIgnoredInterruptIgnored) {
  EXPECT_THAT(shell
                  .run("trap '' INT; nimsum stress --rounds 3 --time-limit 60 -- "
                       "sh -c 'kill -INT $PPID; nimsum solve -q --layout counted'")
                  .err,
              HasSubstr("passed 3 inputs"));
}

}  // namespace
}  // namespace nimsum::test
