// Templates, answer files and free text, through to the grader. The first three lines of an input
// are --win, --lose and --move-format. No answer in the rest may cause an exception.
#include <cstdlib>

#include "core/grade/grader.h"
#include "io/answers/answer_file.h"
#include "io/answers/answer_sniffer.h"
#include "io/answers/replies/answer_fields.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/stream/decompress.h"
#include "tests/fuzz/fuzz.h"

namespace nimsum::test {
namespace {

// A line that is empty or no template leaves the default.
AnswerStyle take_style(std::string_view& text) {
  AnswerStyle answers;
  Style& style = answers.style;
  for (Template* target : {&style.win, &style.lose, style.move_formats.data()}) {
    const std::string_view line = take_line(text).substr(0, 100);
    const bool move = target == style.move_formats.data();
    try {
      if (!line.empty()) *target = move ? Template::for_moves(line) : Template(line);
      answers.move_format_given = !line.empty() && move;
      style.custom = style.custom || (!line.empty() && !move);
    } catch (const Error&) {
      continue;
    }
  }
  return answers;
}

// Returns an empty text once the answers run out. That is an error if blank lines were skipped.
std::string_view next_answer(AnswerFile& file, const Question& question) {
  try {
    return file.next(question);
  } catch (const Error& error) {
    if (std::string_view(error.what()).find("is blank") == std::string_view::npos) throw;
    return {};
  }
}

}  // namespace

void fuzz_answers(FuzzInput& input) {
  static const std::array games{make_game("nim", Play::normal), make_game("sherlock", Play::misere),
                                make_game("kayles", Play::normal),
                                make_game("moore:2", Play::normal),
                                make_game("staircase", Play::normal)};
  const Game& game = *games.at(input.choose(games.size()));
  Buffer<Pile> piles;
  piles.append(std::span<const Pile>(std::array<Pile, 3>{3, 6, 7}).first(1 + input.choose(3)));
  const Run run{piles.span(), 1, nullptr, {0, static_cast<std::uint32_t>(piles.size())}};
  const Position position{piles.span()};
  const Question question{&game, &run, 0, 1, "\"a\"", "file"};
  MoveList first;
  game.list_moves(position, 1, first);
  first.add({});
  Grader grader(
      {1, input.choose(2) == 1, false, input.choose(2) == 1 && !game.rules().order_matters});
  Claim claim;
  const auto grade = [&] {
    const auto verdict = verdict_of(game.wins(position));
    const Grade given =
        grader.grade(game, position, verdict, first[0], claim, [] { return std::string(); });
    if (grader.repeats_solver(verdict, first[0], claim) && given != Grade::correct) std::abort();
    claim.clear();
  };

  std::string_view text = input.bytes;
  AnswerStyle style = take_style(text);
  ReplyReader(style).read_text(text, question, claim);
  grade();
  style.author = input.choose(2) == 1 ? Author::jury : Author::anyone;
  Input bytes = as_utf8(Input(from_memory(std::string(text))));
  const ReadOptions options{.requested = {answer_file_fields()}};
  std::unique_ptr<RecordDialect> dialect;
  try {
    dialect = sniff_answers(bytes, options, style);
  } catch (const BadData&) {
    if (style.author == Author::jury) throw;
    return;  // a foreign format
  }
  const auto file = make_answer_file(bytes, dialect.get(), options, style);
  const auto parser = file->make_parser();
  // A blank template gives answers for as long as there are games.
  for (std::size_t asked = 0; asked <= text.size(); ++asked, grade()) {
    const std::string_view answer = next_answer(*file, question);
    if (answer.empty()) break;
    Bytes padded;
    append(padded, answer);
    parser->parse(view(padded), question, claim);
  }
}

}  // namespace nimsum::test
