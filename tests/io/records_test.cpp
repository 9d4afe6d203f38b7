// JSON and CSV.
#include <gmock/gmock.h>

#include <random>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "tests/support/fast_path.h"
#include "tests/support/transcript.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using RecordCases = std::vector<std::pair<std::string, std::string>>;

std::string read_records(const std::string& text, const std::vector<std::string>& fields = {}) {
  ReadOptions options = options_for();
  for (const std::string& field : fields) options.requested.fields.assign(field, "--field");
  return transcribe_both_ways(text, options).text;
}

TEST(Json, ReadsEveryShapeOfFile) {
  for (const char* text :
       {"[3,4]\n[5]\n", "{\"piles\":[3,4]}\r\n\r\n{\"PILES\":5}", "[[3,4],{\"piles\":\"5\"}]",
        "[\n  [\n    3,\n    4\n  ],\n  [5]\n]\n", R"({"name":"]","games":[[3.0,"4"],[5]],"n":2})",
        "{\n \"piles\": \"[3, 4]\"\n}\n{\n \"piles\": [5]\n}", "[\n\u00A0[3,4],\u00A0[5]]",
        "{\"piles\":[3,4],\"x\":[1e999,100000000000000000000000,\"\\ud800\"],\"limit\":null}\n["
        "5]"}) {
    EXPECT_EQ(read_records(text), "3 4 / 5") << text;
  }
  EXPECT_EQ(read_records("{\n\"piles\": [\n1, 2]}"), "1 2");
}

TEST(Json, KeepsFieldsAsTheyAre) {
  EXPECT_EQ(
      read_records(
          R"({"id":1.50,"game":"Bash","misere":true,"limit":"3","piles":[18446744073709551615]})"),
      "18446744073709551615 limit 3 id 1.50 as misere:bash");
  EXPECT_EQ(read_records(
                R"({"id":"a\u00e9","game":"subtract","set":[3,1],"piles":4,"answer":{"take": 1}})"),
            R"(4 set 3 1 id "a\u00e9" answer {"take": 1} as subtract)");
  EXPECT_EQ(
      read_records(R"({"s":{"h":[1,2]},"id":7,"out":["x"]})", {"piles=s.h", "id=", "answer=out.0"}),
      R"(1 2 answer "x")");
  EXPECT_EQ(read_records(R"({"a":1,"b":null,"c":3})", {"piles=c,b,a"}), "3 0 1");
}

TEST(Json, NamesTheLineOfAFault) {
  for (const auto& [record, error] : RecordCases{
           {R"({"piles":[1,2)", "2:1: broken JSON: the record is cut off"},
           {R"({"piles")", "2:1: broken JSON: the record is cut off"},
           {R"({"piles":[1],"x":[tru]})", "2:19: broken JSON"},
           {R"({"piles":[1],"x":{"a" 1}})", "2:"},
           {R"({"piles":[1],"x":"\q"})", "2:19: broken JSON"},
           {R"({"piles":[1],"x":["a":1]})", "2:22: broken JSON"},
           {R"({"piles":[01]})", "2:11: broken JSON"},
           {R"({"piles":[1]} 2)", "2:14: broken JSON"},
           {R"({"piles":[-1]})", "2:11: piles: '-1' is negative"},
           {R"({"piles":[1.23e3]})", "2:11: piles: '1.23e3' has an exponent in place"},
           {R"({"piles":[1,null,2]})", "2:13: piles: 'null' is not a number"},
           {R"({"piles":[9007199254740994.0]})",
            "2:11: piles: '9007199254740994.0' is a decimal of 2^53"},
           {R"({"piles":[1],"piles":[2]})", "2:14: the key 'piles' is there twice"},
           {R"({"heaps":[1]})", "2:1: the record has no piles; --field"},
           {R"({"piles":[1],"game":"go"})", "2:1: game 'go': no such game"},
       }) {
    EXPECT_THAT(read_records("{\"piles\":[7]}\n" + record), StartsWith("7 / " + error)) << record;
  }
  EXPECT_THAT(read_records("[[1],\n{\"piles\":[2],\n\"x\":nul}]"),
              StartsWith("1 / 3:5: broken JSON"));
  EXPECT_THAT(read_records("[[1],[2]"),
              StartsWith("1 / 2 / 1:9: broken JSON: the array of games is cut off"));
  EXPECT_THAT(read_records("[[1],]"), HasSubstr("comma"));
  EXPECT_THAT(read_records("[[1]] [2]"), HasSubstr("something follows"));
  EXPECT_THAT(read_records(R"({"misere":true,"games":[[1]]})"), HasSubstr("belongs in each game"));
}

TEST(Json, NestsSixtyFourDeep) {
  const auto nested = [](std::size_t depth) {
    return R"({"piles":[1],"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(read_records(nested(64)), "1");
  EXPECT_THAT(read_records(nested(65)), HasSubstr("limit of 64"));
}

// Each file has one byte changed, which the fast path must notice exactly when simdjson does.
TEST(Json, PatternsAgreeWithSimdjson) {
  const std::string line =
      R"({"id":12,"game":"moore","tag":"a\u00e9","piles":[10, 0, 345],"answer":{"x":[true,-1.5e3]},"limit":2})"
      "\n";
  const std::string file = line + line + line;
  std::mt19937_64 random(3);
  for (int round = 0; round < 3000; ++round) {
    const std::string_view bytes = "019,] \"\\-.e}\n\r\t\x01\xC3[";
    std::string changed = file;
    changed[line.size() + random() % line.size()] = bytes[random() % bytes.size()];
    ASSERT_THAT(read_records(changed),
                StartsWith("10 0 345 limit 2 id 12 answer {\"x\":[true,-1.5e3]} as moore / "));
  }
}

// The changed byte falls at every place of a chunk, and so does each escape.
TEST(Json, LongStringsAgreeWithSimdjson) {
  std::mt19937_64 random(4);
  const std::vector<std::string> pieces{"x",     "plain words ", R"(\n)",     R"(\")",
                                        R"(\\)", R"(\t)",        R"(\u00e9)", "\u00e9"};
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    while (text.size() < 150) text += pieces[random() % 3 == 0 ? random() % pieces.size() : 0];
    const std::string_view bytes = "\"\\ug0\t\x01\xC3";
    text[random() % text.size()] = bytes[random() % bytes.size()];
    const std::string first = R"({"piles":[1],"answer":""})"
                              "\n";
    ASSERT_THAT(read_records(first + R"({"piles":[2],"answer":")" + text + "\"}\n"),
                StartsWith("1"));
  }
}

TEST(Json, OneOddRecordLeavesItsNeighboursOnTheFastPath) {
  std::string file;
  for (int i = 0; i < 1000; ++i) {
    const std::string meta = i % 3 == 0 ? R"(, "meta": {"t": 0.25})" : "";
    file += i == 500 ? "{\"piles\": \"3 4\", \"note\": \"\u00e9\"}\n"
                     : str::format(R"({{"id": "q{0}", "piles": [{0}, 4], "answer": "win\n"{1}}})"
                                   "\n",
                                   i, meta);
  }
  const auto read_fast = [&file] { EXPECT_FALSE(transcribe(file, options_for()).failed); };
  EXPECT_EQ(count_fast_path(FastPath::json_pattern, read_fast), 997U);
  EXPECT_EQ(count_fast_path(FastPath::plain_list, read_fast), 999U);
  EXPECT_GT(count_fast_path(FastPath::line_breaks, read_fast), 0U);
  EXPECT_THAT(read_records(file), HasSubstr(R"( / 3 4 / 501 4 id "q501" answer "win\n" / )"));
}

TEST(Json, ALoneNumberIsNoGameEvenAmongLists) {
  EXPECT_THAT(read_records("[[1,2],[3,4],7]"),
              HasSubstr("'7' is neither a JSON array nor an object"));
}

TEST(Csv, ReadsTablesAsProgramsSaveThem) {
  for (const char* text :
       {"piles\n3 4\n5\n", "Piles,note\r\n\"[3, 4]\",\"a\r\n\"\"b\"\", c\"\r\n5,5\" pipe\r\n",
        ",pile1,pile2\n0,3,4.0\n1,5,\n", "pile2;pile1\n4,0;3\n;5\n;\n",
        "Pile 1\tPile 2\n3\t4\n5\t\n", "sep=;\nx;piles\n1;3,4\n2;5",
        "Results,,\n,,\npile1,pile2,x\n3,4,\n5,,\n",
        "#TYPE Game\n\"pile1\",\"pile2\"\n\"3\",\"4\"\n\"5\",\n",
        "x\uFF0Cpiles\n1\uFF0C3 4\n2\uFF0C\uFF15\n"}) {
    EXPECT_EQ(read_records(text), "3 4 / 5") << text;
  }
  EXPECT_EQ(read_records("id a b\nx 3 4\n", {"piles=a,b"}), R"(3 4 id "x")");
  EXPECT_EQ(read_records(",0,1\n0,3,4\n", {"piles=0,1"}), "3 4");
  EXPECT_EQ(read_records("0,1\n3,4\n", {"piles=1,0"}), "4 3");
  EXPECT_EQ(read_records("GAME,Misere,piles,limit\nbash,TRUE,5,2.0\n,,1,\n"),
            "5 limit 2 as misere:bash / 1");
}

TEST(Csv, PlainNumbersTakeTheFastPath) {
  EXPECT_EQ(count_fast_path(FastPath::plain_cells,
                            [] {
                              EXPECT_EQ(read_records("pile1,pile2\n007,99999999\n100000000,4.0\n"),
                                        "7 99999999 / 100000000 4");
                            }),
            2U);
  EXPECT_EQ(count_fast_path(FastPath::plain_cell,
                            [] { EXPECT_EQ(read_records("pile2,pile1\n1,2\n"), "2 1"); }),
            2U);
  EXPECT_EQ(count_fast_path(FastPath::plain_list,
                            [] {
                              EXPECT_THAT(
                                  read_records("piles\n\"[3, 4]\"\n\"[1,234]\"\n\"[1,234, 5]\"\n"),
                                  StartsWith("3 4 / 1 234 / 4:2: column 'piles': a number seems"));
                            }),
            2U);
}

TEST(Csv, NamesWhatItCannotRead) {
  for (const auto& [text, error] : RecordCases{
           {"id,a,b\n1,2,3\n", "--field"},
           {"id a b\n1 2 3\n", "--field"},
           {",0,1\n0,3,4\n", "--field"},
           {"pile1,pile1\n1,2\n", "twice"},
           {"piles,pile1\n1,2\n", "both"},
           {"id,piles\na,1\nb,1,2\n", "3:1: the row has 3 cells"},
           {"id,piles\n\"a\nb\",1\nc,\"2", "4:3: a quoted cell is not closed"},
           {"pile1,pile2\n1,\"1,234\"\n", "2:4: column 'pile2': '1,234' seems to have a thousands"},
           {"pile1\n1E+17\n", "rounded"},
       }) {
    EXPECT_THAT(read_records(text), HasSubstr(error)) << text;
  }
}

}  // namespace
}  // namespace nimsum::test
