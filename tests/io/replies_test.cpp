// The steps that read a reply, one by one.
#include <gmock/gmock.h>

#include "io/answers/replies/move_regex.h"
#include "io/answers/replies/reply_parts.h"
#include "io/base/error.h"
#include "tests/support/reply.h"

namespace nimsum::test {
namespace {

TEST(Thoughts, AreDropped) {
  for (const auto& [reply, spoken] :
       Cases{{"a < b", "a < b"},
             {"<think>x</think>y", "y"},
             {"a<THINKING>x</thinking>b<think></think>c", "a\nb\nc"},
             {"a<think>x</think>b</think>c", "c"},
             {"a<think>x</think>b<think>y", "unclosed"},
             {"[THINK]x</think>y[/THINK]z", "z"},
             {"<seed:think>x</seed:think>y", "y"},
             {"◁think▷x◁/think▷y", "y"},
             {"◁think▷x", "unclosed"},
             {"<reasoning>x</reasoning>y", "y"},
             {"<|channel>thought x<channel|>y", "y"},
             {"<|channel|>analysis<|message|>x<|end|>", "unclosed"},
             {"<|channel|>analysis<|message|>x<|end|><|start|>"
              "assistant<|channel|>final<|message|>y<|return|>",
              "y\n"},
             {"<|channel|>analysis x<|channel|>final <|constrain|>JSON<|message|>y", "y"},
             {"<mm:think>x", "unclosed"},
             {"<|START_THINKING|>x<|END_THINKING|><|START_RESPONSE|>y", "y"},
             {"y<|eot_id|></s>", "y\n"},
             {"y<|im_end|><|im_start|>user\nz", "y\n"},
             {"analysisWe try.assistantfinaly", "y"},
             {"analysisWe try", "unclosed"},
             {"analysis: y", "analysis: y"}}) {
    Bytes scratch;
    EXPECT_EQ(without_thoughts(reply, AnswerStyle(), scratch).value_or("unclosed"), spoken)
        << reply;
  }
}

TEST(Thoughts, AreNotWhatAnswerInNames) {
  const AnswerStyle style{.answer_in = parse_answer_marks("<reasoning>{}</reasoning>")};
  Bytes scratch;
  EXPECT_EQ(without_thoughts("<think>x</think><reasoning>y</reasoning>", style, scratch),
            "<reasoning>y</reasoning>");
}

TEST(MarkedAnswer, IsTheLastAndMustBeClosed) {
  const auto marked = [](std::string_view marks, std::string_view reply) {
    std::vector<Marked> all;
    find_marked_answers(reply, parse_answer_marks(marks), best_simd(), all);
    return all.empty() ? "none" : offers_either(reply, all) ? "either" : all.back().text;
  };
  EXPECT_EQ(marked("<a>{}</a>", "<a>1</a> <a> <A>2</A> 3</a>"), "2");
  EXPECT_EQ(marked("<a>{}</a>", "<a>1</a> <a>2"), "none");
  EXPECT_EQ(marked("**{}**", "**1** and **2** end"), "2");
  EXPECT_EQ(marked("Answer: {}", "answer: 1\nANSWER:2\n3"), "2\n3");
  EXPECT_EQ(marked("Answer:{}\\n", "Answer: 1\n2"), " 1");
  EXPECT_EQ(marked("boxed", R"(\boxed{1} \boxed{\text{a} \} b} c})"), R"(\text{a} \} b)");
  EXPECT_EQ(marked("boxed", R"(\boxed{1} \boxed{\text{a})"), "none");
  EXPECT_EQ(marked("fence", "```\n1\n``` x ```text\n2\n```"), "\n2\n");
  EXPECT_EQ(marked("fence", "```lose```"), "lose");
  EXPECT_EQ(marked("boxed", R"(\boxed{1} \boxed{ })"), "1");
  EXPECT_EQ(marked("boxed", R"(\boxed{1} \fbox{2})"), "2");
  EXPECT_EQ(marked("boxed", R"($\boxed{1}$, \text{or} $\boxed{2}$)"), "either");
  EXPECT_EQ(marked("Answer: {}", "Answer: 1 or answer: 2"), "either");
  EXPECT_THROW(parse_answer_marks("<a></a>"), Error);
}

TEST(QuotedObject, IsToldByWhereItStands) {
  using enum QuotedObject::Kind;
  EXPECT_EQ(find_object(R"(So {"a": "}"}.)").text, R"({"a": "}"})");
  EXPECT_EQ(find_object("```json\n{'a': {'b': 1}}\n```\nGood luck!").kind, answer);
  EXPECT_EQ(find_object("{'a': 1}\nYour turn!").rest, "Your turn!");
  EXPECT_EQ(find_object(R"(Not {"a": 1}, but 2)").kind, mention);
  EXPECT_EQ(find_object(R"({"a": "win)").kind, unclosed);
  EXPECT_EQ(find_object(R"([{"a": 1}])").kind, list);
  EXPECT_EQ(find_object(R"(['win'])").kind, list);
  EXPECT_EQ(find_object(R"(\text{Answer: win} in {1, 2})").kind, none);
  Bytes json;
  append_as_json(json, R"({'a': True, 'None': None, "b": 'it\'s "x"\n'})");
  EXPECT_EQ(view(json), R"({"a": true, "None": null, "b": "it's \"x\"\n"})");
}

TEST_F(Reply, AnObjectIsReadByItsMembers) {
  expect({{R"(Here: {"heap": 2, "stones": 1, "win": true, "why": "you lose"})", "win 2-1"},
          {"{'win': False, 'move': None}", "lose"},
          {R"({"move": {"heap": 1, "remove": 2}})", "1-2"},
          {R"({"move": "halve it"})", "?"},
          {R"({"move": "take 2 from the first pile"})", "1-2"},
          {R"({"pile": 1, "take": 1, "remove": 2})", "?"},
          {R"({"verdict": "win", "win": false})", "?"},
          {R"({"verdict": "win", "pile_index": 0, "amount": 2})", "?"},
          {R"({"verdict": "win",})", "?"},
          {"{verdict: win}", "?"}});
}

TEST_F(Reply, TheMemberActionIsAMove) {
  expect({{R"({"action": "take 2 from pile 1"})", "1-2"},
          {R"({"action": {"pile": 1, "take": 2}})", "1-2"},
          {R"({"action": "remove", "pile": 1, "take": 2})", "1-2"},
          {R"({"action": "take 1 from pile 1", "pile": 1, "take": 2})", "?"},
          {R"({"action": 2})", "?"}});
  use_one_pile(5);
  expect({{R"({"reasoning": "I lose otherwise", "action": 2})", "0-2"},
          {R"({"verdict": "lose", "action": 0})", "lose"}});
}

TEST_F(Reply, TheMemberCountIsTrustedOnlyAmongKnownOnes) {
  EXPECT_EQ(claim_of(R"({"verdict": "win", "count": 1})").values.size(), 1U);
  EXPECT_TRUE(claim_of(R"({"verdict": "win", "count": 1, "why": "x"})").values.empty());
  expect({{R"({"verdict": "win", "count": 1, "why": "x"})", "win"},
          {R"({"verdict": "win", "row": 3, "count": 1})", "?"}});
}

TEST_F(Reply, AnObjectMustNotBeContradicted) {
  const std::string one = R"({"pile": 1, "take": 2})";
  const std::string other = R"({"pile": 2, "take": 1})";
  const std::string fenced = "```json\n" + one + "\n```\n";
  EXPECT_EQ(read(fenced + "So I reduce the first pile to 1, and win."), "1-2");
  EXPECT_EQ(read(fenced + "Wait, that is wrong. Final answer: take 1 from pile 2."), "?");
  EXPECT_EQ(read(one + "\nWait, that is wrong."), "?");
  EXPECT_EQ(read("Here it is:\n" + one + "\nThat leaves (1, 6, 25). Good luck!"), "1-2");
  EXPECT_EQ(read("Either " + one + " or " + other), "?");
  EXPECT_EQ(read(one + " is bad, so " + other), "2-1");
  style.match = Match::first;
  EXPECT_EQ(read(R"({"piles": 1, "x": 0} )" + one + " is bad, so " + other), "1-2");
  style.match = Match::only;
  EXPECT_EQ(read(one + " is bad, so " + other), "?");
  EXPECT_EQ(read(R"({"pile": 1, "left": 1} means )" + one), "1-2");
  EXPECT_EQ(read(R"({"win": true} {"win": false})"), "?");
}

TEST_F(Reply, NamedPlayersMayBeSaidToLose) {
  style.style.custom = true;
  style.style.win = Template("Alice");
  style.style.lose = Template("Bob");
  expect({{"Alice", "win"},
          {"So Bob will win.", "lose"},
          {"Alice loses", "lose"},
          {"Alice cannot win.", "lose"},
          {"Bob loses", "win"},
          {"Alice wins, Bob loses", "win"},
          {"Alice wins against Bob", "win"},
          {"Not Alice but Bob", "lose"}});
  style.style.win = Template("First");
  style.style.lose = Template("Second");
  expect({{"The first player loses.", "lose"}, {"Second", "lose"}, {"First wins", "win"}});
  style.style.win = Template("Yes");
  style.style.lose = Template("No");
  expect({{"No I cannot win", "lose"}, {"Yes, the second player loses", "win"}});
}

TEST_F(Reply, FormatsGiveTheMoveAndItsSentenceTheVerdict) {
  style.style.move_formats = {Template::for_moves("[{pile} {take}]")};
  style.move_format_given = true;
  expect({{"[1 2], [2 1]", "2-1"},
          {"I lose. [1 2]", "1-2"},
          {"[1 2] and I win", "win 1-2"},
          {"I play [1 2], but the opponent will win", "lose 1-2"},
          {"If [1 2] wins, fine", "1-2"},
          {"The second player will win", "lose"},
          {R"({"action": "[1 2]"})", "1-2"}});
  style.match = Match::only;
  expect({{"[1 2] or [2 1]", "?"}, {"[1 2], yes [1 2]", "1-2"}, {"win or lose", "?"}});
  expect({{"[1 2] and I lose. [1 2] and I win", "?"}, {"[1 2]. [1 2] and I win", "win 1-2"}});
  game = make_game("moore:2", Play::normal);
  expect({{"[1 2], [2 1]", "1-2 2-1"}});
}

TEST_F(Reply, ItsOwnMarkDecides) {
  expect({{"Take 1 from pile 1.\nFinal answer: pile 2, 3 stones", "2-3"},
          {"Take 1 from pile 1.\nAnswer: first player", "win 1-1"},
          {"Take 2 from pile 1. \\boxed{2}", "1-2"},
          {"Take 2 from pile 1. \\boxed{3}", "?"},
          {"Take 1 from pile 1.\nFinal answer: I win by taking a banana", "?"},
          {"\\boxed{take 1 from pile 1} or \\boxed{take 2 from pile 1}", "?"},
          {"Final: win", "win"}});
  style.style.move_formats = {Template::for_moves("[{pile} {take}]")};
  style.move_format_given = true;
  expect({{"[1 2]\nFinal answer: [2 1]\nAnd not [3 3].", "2-1"},
          {"[1 2]\nAnswer: take 2 from pile 1", "1-2"},
          {"[1 2]\nAnswer: take 1 from pile 2", "?"},
          {"[1 2]\nAction: [x y]", "1-2"},
          {"[1 2], so the nim-sum is \\boxed{0}", "1-2"},
          {"[1 2]\nAnswer: I lose\n\\boxed{0}", "lose"},
          {"[3 3], or rather [\\mathbf{1}\\;2]", "1-2"},
          {"[1 2]\n**Final answer:**\nI lose", "lose"},
          {"My move is [1 2] and you will lose!", "win 1-2"},
          {"[3 1,000]", "3-1000"}});
}

TEST_F(Reply, OtherLanguagesAreNamed) {
  for (const char* reply : {"Первый игрок выигрывает.", "Nimm zwei vom ersten Haufen."})
    EXPECT_THAT(claim_of(reply).unreadable, testing::HasSubstr("--move-regex"));
}

TEST_F(Reply, PatternsFillTheirGroups) {
  style.move_regexes = {compile_move_regex(R"(grabs? (?P<take>\w+)( in (?P<pile>\d))?)", false)};
  expect({{"Grab 1 in 1. No: GRAB 2 in 3", "3-2"},
          {"grab some", "?"},
          {"grab 2.5", "?"},
          {"grab 2,000", "?"}});
  game = make_game("sherlock", Play::normal);
  expect({{"grab 2", "1-2 2-2 3-2"}, {"grab 1 in 1, grab 1 in 2", "1-1 2-1"}});
  for (const char* bad : {"(", "(?P<pile>.)", "(?P<take>.)(?P<who>.)"})
    EXPECT_THROW(compile_move_regex(bad, false), Error) << bad;
}

}  // namespace
}  // namespace nimsum::test
