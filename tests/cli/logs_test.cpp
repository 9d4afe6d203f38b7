// Grading the logs that evaluation tools write.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

class Logs : public testing::Test {
 protected:
  [[nodiscard]] std::string grades(const std::string& flags, const std::string& input = "") const {
    return shell
        .run("nimsum grade --report - -o /dev/null " + flags +
                 R"sh( | grep -oE '"(grade":"[a-z_]*|error)' | sed 's/.*"//' | xargs)sh",
             input)
        .out;
  }

  void expect_error(const std::string& command, const std::string& input,
                    const std::string& cause) const {
    const Outcome outcome = shell.run(command, input);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
  }

  Shell shell;
};

TEST_F(Logs, PathsReachLastAndEveryElement) {
  const std::string record = R"({"piles":[1],"c":[{"t":["lose","win"]},{},{"t":["win"]}],"e":[]})";
  EXPECT_EQ(grades("--field answer=c.-1.t.-1", record), "correct\n");
  EXPECT_EQ(grades("--field 'answer=c.*.t.*'", record), "wrong_verdict correct missing correct\n");
  EXPECT_EQ(grades("--field 'answer=e.*'", record), "missing\n");
  EXPECT_EQ(grades("--field answer=c.0.t", record), "unreadable\n");
  expect_error("nimsum grade --field 'piles=c.*'", record, "only in the path of an answer");
}

TEST_F(Logs, RepliesLieInMessagesAndParts) {
  for (
      const auto& [answer, grade] : std::initializer_list<std::pair<std::string, std::string>>{
          {R"(["Take 2 from pile 1."])", "correct"},
          {R"({"role":"assistant","content":"Take 2 from pile 1."})", "correct"},
          {R"([{"role":"assistant","content":"I lose."},{"role":"Assistant","content":[{"type":"text","text":"I win."}]},{"role":"user","content":"I lose."}])",
           "correct"},
          {R"([{"type":"thinking","thinking":"I win."},{"type":"tool_use","text":"I win."},{"type":"text","text":"I lose."}])",
           "wrong_verdict"},
          {R"({"role":"model","parts":[{"text":"I win.","thought":true},{"text":"I lose."}]})",
           "wrong_verdict"},
          {R"([{"role":"user","content":"I win."}])", "missing"},
          {R"([{"role":"assistant","content":"I win."},{"role":"assistant","content":null}])",
           "missing"},
          {R"(["I win.","I lose."])", "unreadable"}}) {
    EXPECT_EQ(grades("", R"({"piles":[3,4,5],"answer":)" + answer + "}"), grade + "\n") << answer;
  }
  const std::string chat =
      R"({"m":[{"role":"user","content":"Piles:\n3 4 5"},{"role":"assistant","content":"ok"}]})";
  EXPECT_EQ(
      shell.output(R"(nimsum solve --show piles --extract 'm=\b(?P<piles>\d+( \d+)+)')", chat),
      "win\t3 4 5\n");
  EXPECT_EQ(
      shell.output(R"sh(nimsum solve --show piles --extract 'm=\\n(?P<piles>[ 0-9]+)"')sh", chat),
      "win\t3 4 5\n");
}

TEST_F(Logs, SeveralFieldsMakeOneAnswer) {
  const std::string flags = "--move-format '{pile} {take}' --field answer=p,t";
  EXPECT_EQ(grades(flags, "piles,p,t\n3 4 5,1,2\n3 4 5,2,1\n3 4 5,,\n"),
            "correct losing_move missing\n");
  EXPECT_EQ(grades(flags, R"({"piles":[3,4,5],"t":2,"p":"1"})"), "correct\n");
  EXPECT_EQ(grades(flags, R"({"piles":[3,4,5],"p,t":"1 2"})"), "correct\n");
  EXPECT_EQ(grades(flags, "piles,\"p,t\"\n3 4 5,1 2\n"), "correct\n");
  shell.write("answers.csv", "p,t\n1,2\n");
  EXPECT_EQ(grades("--move-format '{pile} {take}' --answers answers.csv --answers-field answer=p,t",
                   "3 4 5\n"),
            "correct\n");
  expect_error("nimsum grade " + flags, "piles,p\n1,1\n", "no column 't'");
}

TEST_F(Logs, RecordsMayLieUnderAnyKey) {
  const std::string log = R"({"v":[1],"run":{"rows":[{"piles":[1],"answer":"win"}],"n":1},"z":0})";
  EXPECT_EQ(grades("--field games=run.rows", log), "correct\n");
  expect_error("nimsum grade --field games=rows", log, "no array begins at 'rows'");
  expect_error("nimsum solve --field games=r", R"({"r":[[1]],"misere":true})",
               "belongs in each game");
  for (const char* log_with_rule :
       {R"({"misere":true,"r":{"s":[[1]]}})", R"({"r":{"s":[[1]]},"limit":2})"})
    expect_error("nimsum solve --field games=r.s", log_with_rule, "belongs in each game");
}

TEST_F(Logs, JoinPairsByIdFromAnySource) {
  shell.write("g.csv", "id,piles\n1,1\n2,2 2\n3,5\n");
  shell.write("a", R"({"k":2,"m":"x","r":["win","lose"]}
{"k":"1","m":"y","r":["win"]}
broken
{"k":9,"m":"x","r":["win"]}
{"k":2,"m":"y","r":["lose"]})");
  shell.output("gzip -k a");
  const std::string flags =
      "g.csv --join --answers-field id=k --answers-field 'answer=r.*' --answers ";
  for (const char* source : {"a", "a.gz", "<(cat a)", "a --block-size 1 -j 3"})
    EXPECT_EQ(grades(flags + source), "correct wrong_verdict correct correct missing\n") << source;
  const std::string summary = shell.run("nimsum grade --json --by m " + flags + "a").out;
  EXPECT_THAT(summary, HasSubstr(R"("extra":2,"accuracy":0.6,"by":{"-":{"games":1)"));
  EXPECT_THAT(summary, HasSubstr(R"("y":{"games":2)"));

  EXPECT_THAT(shell.run("nimsum grade --by m,nope " + flags + "a 2>&1 | grep field").out,
              "nimsum: note: neither a game nor an answer has the field 'nope'\n");

  shell.write("a.csv", "id,reply\n3,win\n1,\"I\nwin\"\n");
  EXPECT_EQ(grades("g.csv --join --answers a.csv --answers-field answer=reply"),
            "correct missing correct\n");
}

TEST_F(Logs, JoinRefusesWhatItCannotPair) {
  shell.write("a", R"({"id":"b","answer":"win"})");
  const std::string game = "{\"id\":\"a\",\"piles\":[1]}\n";
  expect_error("nimsum grade --answers a", game, "--join");
  expect_error("nimsum grade --answers a --join", game + game,
               "game 2: an earlier game has the id 'a'");
  expect_error("nimsum grade --answers a --join", "[1]", "needs an id");
  expect_error("nimsum grade --answers a --join --answers-field id=k", game, "no answer has an id");
  expect_error("nimsum grade --join", game, "give --answers");
}

TEST_F(Logs, JoinShowsWhatIsLeftOver) {
  shell.write("g", "id,piles\n1,1\n2,1\n");
  const std::string command = "nimsum grade g --join --answers -";
  EXPECT_EQ(shell.run(command, "id,answer\n2.0,win\n1.0,win\n").code, 0);
  EXPECT_THAT(shell.run(command, "id,answer\n2,win\n2,win\nq1,win\n").err, HasSubstr("has 'q1'"));
  EXPECT_THAT(shell.run(command, "{\"id\":1,\"answer\":\"win\"}\n{\"id\":2,\"ans\n").err,
              HasSubstr("answer 2 is broken"));
}

TEST_F(Logs, ANamedReplyOutranksTheLabelsBesideIt) {
  shell.write("g", "1\n");
  const std::string flags = "g --layout lines --answers - --answers-field answer=";
  const std::string record = R"({"verdict":"win","move":[{"pile":1,"take":1}],"out":"I lose"})";
  EXPECT_EQ(grades(flags + "out", record), "wrong_verdict\n");
  EXPECT_EQ(grades(flags + "out", R"({"verdict":"win","out":null})"), "missing\n");
  EXPECT_THAT(shell.run("nimsum grade " + flags + "typo", record).err, HasSubstr("field 'typo'"));
}

TEST_F(Logs, APileThatIsNotExtractedLeavesAGap) {
  const std::string command =
      R"(nimsum solve --show piles --extract 'q=a(?P<pile1>\d)(b(?P<pile2>\d))?(c(?P<pile3>\d))?')";
  EXPECT_EQ(shell.run(command, R"({"q":"a3c4"} {"q":"a3"})").out, "win\t3 0 4\nwin\t3\n");
  expect_error(command + " --game staircase", R"({"q":"a3c4"})", "pile2");
}

TEST_F(Logs, ExtractFillsFieldsFromText) {
  EXPECT_EQ(
      shell.output(
          R"(nimsum solve --show id,game,piles --extract 'q=#(?P<id>\w+) (?P<game>\w+): (?P<piles>.*)\.')",
          "n,q\n1,\"#a lasker: 3, 4 and 5.\"\n"),
      "win\ta\tlasker\t3 4 5\n");
  EXPECT_EQ(
      shell.output(
          R"(nimsum convert --to jsonl --extract 'b=(?P<pile10>\d+)' --extract 'a.0=(?P<pile2>\d+)')",
          R"({"piles":"ignored","a":["x 7 8"],"b":"9"})"),
      "{\"game\":\"nim\",\"piles\":[7,9]}\n");
  for (const auto& [flag, cause] : {std::pair("'q=(?P<pile>.)'", "is not among piles"),
                                    {"'q=(?P<piles>'", "is no pattern"},
                                    {"'q=(?P<piles>.)(?P<pile1>.)'", "fill the same field"},
                                    {"'q=.'", "needs a named group"}})
    expect_error(std::string("nimsum solve absent --extract ") + flag, "", cause);
  expect_error("nimsum solve --extract 'q=(?P<piles>[0-9])'", R"({"q":"none"})",
               "game 1: the pattern");
}

TEST_F(Logs, PlayedTakesChangeThePileAndTheLimit) {
  const std::string command =
      R"(nimsum solve --game fibonacci --show piles,limit --extract 'q=-(?P<played>\d+)')";
  EXPECT_EQ(shell.output(command, R"({"piles":20,"q":"-2 -3"} {"piles":20,"q":""})"),
            "win\t15\t6\nwin\t20\t-\n");
  EXPECT_EQ(shell.output(command, R"({"piles":[20],"q":"-2"})"), "lose\t18\t4\n");
  expect_error(command, R"({"piles":20,"q":"-2 -5"})", "at most 4 may be taken");
  expect_error(command, R"({"piles":[2,3],"q":"-1"})", "one pile");
}

TEST_F(Logs, TheReportShowsTheWork) {
  EXPECT_EQ(
      shell
          .run("nimsum grade -q --report - -o /dev/null --explain --keep all --pass correct 2>&1 | "
               "head -1",
               R"({"piles":[1,1],"grade":7,"m":{"a":[1]},"answer":"Hi. Take 1 from pile 2."})")
          .out,
      R"({"file":"-","case":1,"id":null,"grade":"already_lost","reason":"--pass leaves this grade out",)"
      R"("expected":{"case":1,"verdict":"lose","move":null},"pass":false,"piles":[1,1],)"
      R"("read":{"move":[{"pile":2,"take":1}],"verdict":null,"text":"Take 1 from pile 2."},)"
      R"("m":{"a":[1]},"answer":"Hi. Take 1 from pile 2."})"
      "\n");
  const std::string lost = R"({"piles":[1,1],"m":"a,b","answer":"Take 1 from pile 2."})";
  EXPECT_EQ(shell.run("nimsum grade", lost).code, 0);
  EXPECT_EQ(shell.run("nimsum grade --pass correct", lost).code, 1);
  EXPECT_THAT(shell.output("nimsum grade --json --by m,pile-count", lost),
              HasSubstr(R"("by":{"\"a,b\",2":)"));
  EXPECT_THAT(shell.run("nimsum grade", R"({"piles":1,"answer":"Hi"})").err,
              HasSubstr("--explain"));
}

TEST_F(Logs, SolveKeepsOtherColumns) {
  const std::string table = "note,piles,Verdict\n\"=a, b\",1,x\n,oops,y\n";
  EXPECT_EQ(shell.run("nimsum solve --keep all --keep-going --to csv", table).out,
            "case,id,verdict,move,error,note,piles\n1,-,win,1:1->0,-,\"'=a, b\",1\n"
            "2,-,error,-,column 'piles': 'oops' is not a number,,oops\n");
  const std::string records = R"({"piles":[1],"m":{"a":2}} {"piles":[],"z":null})";
  EXPECT_EQ(
      shell.output("nimsum solve --keep m.a,z --json --show verdict", records),
      "{\"case\":1,\"verdict\":\"win\",\"m.a\":2}\n{\"case\":2,\"verdict\":\"lose\",\"z\":null}\n");
  expect_error("nimsum solve --keep all --to csv", records, "no column for the field 'z'");
  expect_error("nimsum solve --keep all", records, "give --json");
}

TEST_F(Logs, KeptFieldsAreGoodJsonAndNoneIsLost) {
  const std::string command = "nimsum solve --keep all --show verdict ";
  EXPECT_THAT(shell.output(command + "--json", R"({"piles":1,"a":NaN,"A":[-Infinity,"NaN"]})"),
              HasSubstr(R"("a":null,"A":["-Infinity","NaN"]})"));
  EXPECT_EQ(shell.output(command + "--to csv", "piles,x,x\n1,A,B\n"),
            "case,id,verdict,piles,x,x.1\n1,-,win,1,A,B\n");
}

// Quadratic time would take hours on these.
TEST_F(Logs, LongRepliesAreReadInLinearTime) {
  shell.write("make.py", R"(import json
for piece in ["take 1 from pile 1 ", "take 1 from the pile of 7. ", "(1, ", "not ", "a a a a. ", "<think>", "{'a':",
              "{", "win, ", "1 2 3. ", "\\boxed{", "if ", "1:1->0 ", "Answer: ", "100,", "[THINK]", "Winning moves:\n- take 1 from pile 1\n", "Alice, ", "take take "]:
    print(json.dumps({"piles": list(range(1, 20001)), "answer": piece * 30000})))");
  for (const char* flags :
       {"", "--answer-in boxed", "--answer-in boxed --exact", "--move-format '{after}'",
        "--match only --move-regex 'take (?P<take>[0-9])'"}) {
    EXPECT_THAT(shell.run(std::string("python3 make.py | nimsum grade --json ") + flags).out,
                HasSubstr(R"("games":19,)"));
  }
}

TEST_F(Logs, TheWayToTheRecordsMayLeadThroughArrays) {
  const std::string log = R"({"a":[{"x":1},{"b":[{"piles":[1],"answer":"win"}],"z":1},3],"q":2})";
  for (const std::string path : {"a.1.b", "a.-2.b"})
    EXPECT_EQ(grades("--field games=" + path, log), "correct\n");
  EXPECT_EQ(shell.output("nimsum solve --field games=1", "[[[7,7]],[[3]]]"), "win\t1:3->0\n");
  expect_error("nimsum solve --field games=a.1", R"({"a":[{oops},[[1]]]})", "broken JSON");
  expect_error("nimsum solve --field games=a.0.b", log, "no array begins");
  expect_error("nimsum solve --field games=0.b", R"([{"b":[[1]],"misere":true}])", "stands beside");
}

TEST_F(Logs, ALimitThatIsAnObjectIsNotTheGames) {
  const std::string record = R"({"piles":[3],"answer":"win","limit":{"type":"token","limit":9}})";
  EXPECT_EQ(grades("", record), "correct\n");
  expect_error("nimsum solve --strict", R"({"piles":[5],"limit":{"most":2}})", "limit=limit.KEY");
  expect_error("nimsum solve --game bash", record, "limit");
  expect_error("nimsum solve --game bash --field limit=limit", record, "is not a number");
}

TEST_F(Logs, ByTakesAFieldWithACommaInItsName) {
  const Outcome outcome =
      shell.run("nimsum grade --by a,b --strict | tail -n 2 | cut -d ' ' -f 1",
                R"({"piles":[1],"answer":"win","a,b":"left"} {"piles":[1],"answer":"win"})");
  EXPECT_EQ(outcome.out, "-\nleft\n");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Logs, JoinNoticesThatItsAnswersChange) {
  const Outcome outcome = shell.run(R"(
echo '{"id":1,"answer":"win "}' > answers; echo '{"id":2,"answer":"win "}' >> answers
touch -d yesterday answers; mkfifo rows
(echo '{"id":1,"piles":[1]}'; read -r < rows; sed 's/win /lose/' answers > new; cat new > answers
 echo '{"id":2,"piles":[1]}') 3<> rows |
  nimsum grade --line-buffered --answers answers --join --report rows)");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_EQ(outcome.err, "nimsum: answers: the file changed while it was read\n");
}

// Quadratic time would take many minutes.
TEST_F(Logs, APatternThatLooksFarAheadFindsAllItsMatches) {
  const auto grade = [this](std::size_t repeats, const std::string& ending,
                            const std::string& tail) {
    std::string reply;
    while (repeats-- > 0) reply += "take 1 pile 1\\n";
    return grades(R"(--game bash:3 --move-regex 'take (?P<take>\d+))" + tail + "'",
                  R"({"piles":[10],"answer":")" + reply + ending + R"("})");
  };
  const std::size_t many = kSanitized ? 8'000 : 100'000;
  EXPECT_EQ(grade(many, "take 2", R"((?s:.*heap (?P<pile>\d+))?)"), "correct\n");
  for (const std::size_t length : {1020, 2045, 5000}) {
    const std::string gap(length, ' ');
    EXPECT_EQ(grade(8'000, gap + "take 2", ""), "correct\n") << length;
    EXPECT_EQ(grade(8'000, "take 2" + gap + "pile 1", R"(.*pile (?P<pile>\d+))"), "correct\n")
        << length;
  }
}

TEST_F(Logs, NothingButJsonIsCopiedOut) {
  EXPECT_EQ(shell.output("nimsum convert --to jsonl",
                         R"({"id":[NaN],"piles":[1],"answer":{"a\"N":[-Infinity,"NaN"]}})"),
            R"({"id":[null],"game":"nim","piles":[1],"answer":{"a\"N":["-Infinity","NaN"]}})"
            "\n");
  EXPECT_THAT(shell.output("nimsum solve --keep m --json", "{\"piles\":[3],\"m\":[1\f,2]}"),
              HasSubstr(R"("m":[1 ,2])"));
  expect_error("nimsum solve --keep all --json", "{\"piles\":[3],\"m\":[1,\v]}", "broken JSON");
}

}  // namespace
}  // namespace nimsum::test
