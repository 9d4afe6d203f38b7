// From the text of an answer to what it claims, apart from whether that is true.
#include <gmock/gmock.h>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "core/games/registry.h"
#include "io/answers/answer_file.h"
#include "io/answers/answer_sniffer.h"
#include "io/answers/replies/answer_fields.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/unicode.h"
#include "io/formats/formats.h"
#include "io/output/cursor.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

std::string to_string(const std::optional<StatedNumber>& number, std::string_view name) {
  return number ? str::format(" {}={}", name, *number) : "";
}

std::string to_string(const StatedMove& move) {
  std::string text;
  for (const StatedPart& part : move.parts) {
    text += str::format(" ({})",
                        trimmed(to_string(part.pile, "pile") + to_string(part.size, "size") +
                                to_string(part.take, "take") + to_string(part.left, "left") +
                                (part.splits.empty() ? "" : to_string(part.splits[0], "split"))));
  }
  if (move.after.given) text += " after";
  for (const StatedNumber size : move.after.numbers) text += str::format(" {}", size);
  return text;
}

std::string to_string(const Claim& claim) {
  if (claim.missing) return "missing";
  if (!claim.unreadable.empty()) return "unreadable";
  std::string text(claim.verdict ? name_of(*claim.verdict) : "");
  text += to_string(claim.move);
  for (const auto& [name, number] : claim.values) text += to_string(number, name);
  for (const StatedMove& move : claim.moves.value_or(std::vector<StatedMove>()))
    text += " |" + to_string(move);
  if (claim.id) text += " id=" + *claim.id;
  if (!claim.misquoted.empty()) text += " misquotes " + claim.misquoted;
  return std::string(trimmed(text));
}

// Reads answers to the Nim game 3 4 5.
class AnswerText : public testing::Test {
 protected:
  AnswerText() {
    piles.append(std::span<const Pile>(std::array<Pile, 3>{3, 4, 5}));
    run = {piles.span(), 1, nullptr, {0, 3}};
  }

  void use_templates(std::string_view win, std::string_view lose) {
    style.style.custom = true;
    style.style.win = Template(win);
    style.style.lose = Template(lose);
  }

  // The file's format, and what each answer in it claims.
  [[nodiscard]] std::string claims_in(const std::string& file, std::size_t drip = 1) const {
    Input input(dripping(file, drip));
    const auto dialect = sniff_answers(input, options, style);
    const auto answers = make_answer_file(input, dialect.get(), options, style);
    const auto parser = answers->make_parser();
    std::string text = str::format("{}:", dialect ? dialect->format->name : "text");
    for (std::string_view answer; !(answer = answers->next(question)).empty();) {
      Bytes padded;
      append(padded, answer);
      Claim claim;
      parser->parse(view(padded), question, claim);
      text += str::format(" {};", to_string(claim));
    }
    EXPECT_TRUE(drip > 1 || text == claims_in(file, 4096)) << file;
    return text;
  }

  [[nodiscard]] std::string claim_in_prose(std::string_view reply) const {
    Claim claim;
    ReplyReader(style).read_text(reply, question, claim);
    return to_string(claim);
  }

  GamePointer game = make_game("nim", Play::normal);
  Buffer<Pile> piles;
  nimsum::Run run;
  Question question{game.get(), &run, 0, 1, "", "file"};
  AnswerStyle style;
  ReadOptions options{.requested = {answer_file_fields()}};
};

TEST(AnswerCursor, ReadsWholeNumbersOfAnySize) {
  const auto number_in = [](std::string_view text) {
    Cursor cursor(text, false);
    StatedNumber number = 0;
    return cursor.number(number)
               ? str::format("{}|{}", number == kHuge ? -1 : number, cursor.rest())
               : "none";
  };
  EXPECT_EQ(number_in(" +07.0 x"), "7| x");
  EXPECT_EQ(number_in("-3."), "-3|.");
  EXPECT_EQ(number_in("18446744073709551616"), "18446744073709551616|");
  EXPECT_EQ(number_in(std::string(50, '9')), "-1|");
  EXPECT_EQ(number_in("2.5"), "none");
}

TEST(AnswerCursor, MindsSpaceOnlyBetweenWords) {
  EXPECT_TRUE(Cursor("CASE  1 :a", false).literal("Case 1: a"));
  EXPECT_FALSE(Cursor("CASE 1: a", true).literal("Case 1: a"));
  EXPECT_FALSE(Cursor("firstwin", false).literal("first win"));
  EXPECT_FALSE(Cursor("fir st", false).literal("first"));
}

TEST_F(AnswerText, ColumnsAreToldByTheirLooks) {
  EXPECT_EQ(claims_in("win\t1:3->1\nlose\t-\nwin 1 4 5\nwin 2\nwin 1:3->1 3:5->1+2\n"),
            "text: win (pile=1 size=3 left=1); lose; win after 1 4 5; unreadable; win | (pile=1 "
            "size=3 left=1) | (pile=3 size=5 left=1 split=2);");
}

TEST_F(AnswerText, TheFastPathReadsWhatTheMatcherReads) {
  std::string fast;
  EXPECT_GT(count_fast_path(FastPath::default_answer,
                            [&] { fast = claims_in("win\t12:9999999999999999999->0"); }),
            0U);
  EXPECT_EQ(count_fast_path(FastPath::default_answer,
                            [&] { EXPECT_EQ(claims_in("win 12:9999999999999999999->0"), fast); }),
            0U);
  for (const std::string size : {"18446744073709551615", "18446744073709551617"})
    EXPECT_EQ(claims_in("win\t1:" + size + "->0"), claims_in("win 1:" + size + "->0"));
}

TEST_F(AnswerText, TemplatesMaySpanLines) {
  use_templates("{take} {pile}\\n{after}", "Case {case}: no");
  EXPECT_EQ(claims_in("2 1\n1 4 5\ncase 2: NO\nwhat\n"),
            "text: win (pile=1 take=2) after 1 4 5; lose misquotes case; unreadable;");
}

TEST_F(AnswerText, JsonAndCsvHaveTheSameFields) {
  const std::string claims =
      " win (pile=1 take=2) count=1 id=a; (pile=2 take=1); lose; unreadable;";
  EXPECT_EQ(claims_in(R"({"id":"a","Verdict":"win","pile":1,"take":"2","count":1}
                         {"answer":{"pile":2,"take":1}}
                         {"answer":"I lose"}
                         {"take":"two"})"),
            "jsonl:" + claims);
  EXPECT_EQ(claims_in("id,Verdict,pile,take,count\na,win,1,2,1\n,,2,1,-\n,lose,,,\n,,,two,\n"),
            "csv:" + claims);
}

TEST_F(AnswerText, AMoveInJsonMayHaveSeveralParts) {
  EXPECT_EQ(
      claims_in(
          R"([{"move":[{"pile":1,"left":[1,1]},{"pile":2,"take":1}],"after":[1,3,5]},{"move":[{"pile":1}]}])"),
      "jsonl: (pile=1 left=1 split=1) (pile=2 take=1) after 1 3 5; unreadable;");
}

TEST_F(AnswerText, ProseGivesItsLastMoveOrElseItsLastVerdict) {
  style.style.move_formats = {Template::for_moves("take {take} from {pile}")};
  style.move_format_given = true;
  EXPECT_EQ(claim_in_prose("Take 1 from 2? No: take 2 from 1."), "(pile=1 take=2)");
  EXPECT_EQ(claim_in_prose("I win... no, I lose"), "lose");
  EXPECT_EQ(claim_in_prose("mistake 2 from 1, winner"), "unreadable");
  EXPECT_EQ(claim_in_prose(" \n"), "missing");
  style.match = Match::first;
  EXPECT_EQ(claim_in_prose("Take 1 from 2? No: take 2 from 1."), "(pile=2 take=1)");
}

}  // namespace
}  // namespace nimsum::test
