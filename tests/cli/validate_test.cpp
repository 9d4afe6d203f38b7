// `validate` on random damage, and its fast paths. validate.md has its messages and exit codes.
#include <gtest/gtest.h>

#include "cli/program.h"
#include "core/base/format.h"
#include "core/generate/range.h"
#include "tests/support/fast_path.h"

namespace nimsum::test {
namespace {

using Words = std::vector<std::string>;

struct Verdict {
  int code;
  std::string message;
  bool operator==(const Verdict&) const = default;
};

Verdict validate(Words flags, const std::string& text) {
  Files files;
  files.in_memory("in") = text;
  flags.insert(flags.begin(), {"validate", "in"});
  testing::internal::CaptureStderr();
  const int code = run_program(flags, files);
  return {code, testing::internal::GetCapturedStderr()};
}

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Shape {
  std::string game;
  std::string layout;
  std::string record;

  [[nodiscard]] Words flags() const {
    return {"--game", game, "--layout", layout, "--record", record};
  }

  // By the ordinary reader and writer, which share no code with the validator.
  [[nodiscard]] bool survives_rewriting(const std::string& text) const {
    Files files;
    files.in_memory("in") = text;
    files.in_memory("out");
    testing::internal::CaptureStderr();
    const int code = run_program(joined({"convert", "in", "-o", "out", "--from", "text",
                                         "--to-layout", layout, "--to-record", record},
                                        flags()),
                                 files);
    testing::internal::GetCapturedStderr();
    return code == 0 && files.in_memory("out") == text;
  }
};

void expect_damage_noticed(const Shape& shape, std::string text, Random& random) {
  constexpr std::string_view kBytes = "00012 \n \n\r\t-+.x";
  text.replace(random.up_to(text.size()), random.up_to(1), random.up_to(1),
               kBytes[random.up_to(kBytes.size() - 1)]);
  SCOPED_TRACE(shape.record + " in " + shape.layout + ":\n" + text);
  EXPECT_EQ(validate(shape.flags(), text).code, shape.survives_rewriting(text) ? 0 : 1);
  const Words ranged =
      joined(shape.flags(), {"--size", "0..20", "--pile-count", "1..3", "--total-piles", "40"});
  const Verdict plain =
      validate(joined(ranged, {"--simd", "scalar", "--block-size", "1", "-j", "2"}), text);
  EXPECT_EQ(validate(ranged, text), plain) << plain.message;
}

TEST(Validate, AcceptsJustWhatWouldBeWrittenTheSame) {
  Random random(4);
  for (const Shape& shape : std::vector<Shape>{{"nim", "counted", "n piles"},
                                               {"nim", "zero", "n piles /"},
                                               {"nim", "lines", "piles"},
                                               {"moore", "eof", "n limit / piles"},
                                               {"moore", "zero", "limit/n/piles"},
                                               {"wythoff", "zero", "pile pile"},
                                               {"wythoff", "counted", "pile / pile"},
                                               {"bash", "counted", "pile limit"},
                                               {"subtract", "eof", "set_size set n piles"},
                                               {"subtract", "lines", "pile set"}}) {
    Files files;
    const std::string& text = files.in_memory("out");
    Words making{"gen", "-q", "-o", "out", "--size", "0..20", "--count", "18"};
    if (shape.record.find("piles") != std::string::npos)
      making = joined(making, {"--pile-count", "1..3"});
    ASSERT_EQ(run_program(joined(making, shape.flags()), files), 0);
    EXPECT_EQ(validate(shape.flags(), text).code, 0) << text;
    for (int round = 0; round < 40; ++round) expect_damage_noticed(shape, text, random);
  }
}

// Numbers of different lengths are read in different ways.
TEST(Validate, FindsTheOnePileThatIsTooLarge) {
  Random random(5);
  for (int round = 0; round < 600; ++round) {
    Uint128 round_number = 1 + random.up_to(8);
    for (Pile zeros = random.up_to(19); zeros > 0; --zeros) round_number *= 10;
    const Uint128 largest = std::min<Uint128>(round_number - random.up_to(1), kLargestPile);
    const Uint128 odd = random.one_in(4) ? 10 * round_number : largest + random.up_to(1);
    const Pile place = random.up_to(39);
    std::string text = "1\n40\n";
    for (Pile i = 0; i < 40; ++i) {
      const Uint128 pile = i == place ? odd : random.up_to(static_cast<Pile>(largest));
      text += str::format("{}{}", pile, i == 39 ? '\n' : ' ');
    }
    const Words flags{"--size", str::format("0..{}", largest)};
    const Verdict verdict = validate(flags, text);
    EXPECT_EQ(verdict.code, odd > largest ? 1 : 0) << flags[1] << "\n" << text;
    EXPECT_EQ(verdict, validate(joined(flags, {"--simd", "scalar"}), text));
  }
}

TEST(Validate, TakesItsFastPaths) {
  for (const FastPath path : {FastPath::strict_syntax_kernel, FastPath::usual_games}) {
    EXPECT_GT(count_fast_path(path, [] { validate({}, "2\n2\n3 4\n1\n5\n"); }), 0U);
    EXPECT_EQ(count_fast_path(path, [] { validate({"--simd", "scalar"}, "2\n1\n3\n1\n5\n"); }), 0U);
  }
}

}  // namespace
}  // namespace nimsum::test
