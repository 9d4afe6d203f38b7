// The stages around the solvers.

#include "bench/workloads.h"
#include "core/base/format.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/digits.h"
#include "io/formats/formats.h"
#include "io/formats/numbers/list_tokenizer.h"
#include "io/formats/numbers/tokens.h"
#include "io/formats/sniffer.h"

namespace nimsum::bench {
namespace {

// Some Sherlock games, in the form that stages take.
struct Sample {
  explicit Sample(std::size_t piles, Simd simd = best_simd())
      : games(make_game("sherlock", Play::normal), odd_primes(), Range({{1, 100'000}}), piles) {
    batch.borrow(make_game("sherlock", Play::normal, {.simd = simd}), games.run, {});
  }

  [[nodiscard]] Slice slice(std::size_t first = 0) const {
    return {batch, batch.segments()[0], first, games.run.slice(first, games.run.games - first)};
  }

  [[nodiscard]] std::string as(const char* format) const {
    std::string file;
    const auto writer = format_named(format).write_games(
        to_memory(file), {.count = games.run.games, .default_game = batch.segments()[0].game});
    for (std::size_t done = 0; done < games.run.games;) {
      Slice part = slice(done);
      Bytes text;
      done += part.run.games = writer->format(part, text);
      writer->write(part, view(text));
    }
    writer->finish();
    return file;
  }

  Games games;
  Batch batch;
};

void tokenizer(benchmark::State& state, Simd simd, Pile largest, bool line_ends) {
  Random random(1);
  Bytes text;
  while (text.size() < kBlockSize) {
    append_number(text, random.up_to(largest));
    append(text, random.up_to(7) == 0 ? '\n' : ' ');
  }
  Tokens tokens;
  for ([[maybe_unused]] auto round : state) {
    if (!tokenize(simd, view(text), line_ends, tokens)) lex(view(text), {}, tokens);
    benchmark::DoNotOptimize(tokens);
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

// How a program writes a list of numbers on a line.
struct ListSpelling {
  std::string name;
  std::string_view opening;
  std::string_view gap;
  std::string_view closing;
};

void list_tokenizer(benchmark::State& state, Simd simd, const ListSpelling& spelling) {
  Random random(1);
  Bytes text;
  while (text.size() < kBlockSize) {
    append(text, spelling.opening);
    for (Pile rest = 3 + random.up_to(20); rest-- > 0;) {
      append_number(text, random.up_to(100'000));
      append(text, rest > 0 ? spelling.gap : spelling.closing);
    }
  }
  ListTokenizer lists;
  Tokens tokens;
  for ([[maybe_unused]] auto round : state) {
    if (simd == Simd::scalar) {
      lex(view(text), {.lists = true}, tokens);
    } else {
      lists.read(simd, view(text), {.lists = true}, tokens);
    }
    benchmark::DoNotOptimize(tokens);
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

void reader(benchmark::State& state, Simd simd, const char* format) {
  const std::string file = Sample(std::size_t{1} << 21).as(format);
  const ReadOptions options{
      .rules = std::make_shared<Rulebook>(RuleName{"sherlock"}, SolverOptions{}),
      .shape = {.layout = Layout::counted},
      .tuning = {.simd = simd}};
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    Input input(from_memory(file));
    state.ResumeTiming();
    const auto dialect = sniff(input, options);
    const auto games = dialect->make_reader(input, options);
    const auto decoder = games->make_decoder();
    Batch batch;
    for (bool more = true; more; batch.clear()) {
      more = decoder->cut(input.offset() + kBlockSize);
      decoder->decode(batch);
      decoder->frame(batch);
    }
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(file.size()));
}

// Results of Nim with piles up to `largest`. Items are rows.
void formatter(benchmark::State& state, Simd simd, const char* format, const Column* shown,
               Pile largest) {
  constexpr std::uint32_t kPilesEach = 5;
  Random random(1);
  Buffer<Pile> piles;
  while (piles.size() < kPilesEach << 11) piles.push_back(random.up_to(largest));
  const Run run{piles.span(), piles.size() / kPilesEach, nullptr, {0, kPilesEach}, kPilesEach};
  Batch batch;
  batch.borrow(make_game("nim", Play::normal), run, {});
  const Slice slice{batch, batch.segments()[0], 0, run};
  const Style style{.show = shown != nullptr ? Shown{shown} : Shown()};
  Solution solution;
  solution.solve(slice, true);
  const auto results = format_named(format).write_results({.style = style, .simd = simd});
  Bytes rows;
  std::size_t written = 0;
  for ([[maybe_unused]] auto round : state) {
    rows.clear();
    written += results->write(solution, rows);
    results->flush(rows);
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(written));
}

void game_writer(benchmark::State& state, const char* format) {
  const Sample sample(std::size_t{1} << 15);
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(sample.as(format));
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(sample.games.run.games));
}

// Without a move format, the reply is read as plain English.
void reply(benchmark::State& state, std::string_view move_format) {
  std::string text;
  for (int i = 0; i < 10; ++i) {
    text +=
        "Let me work through this position carefully. The piles hold 3, 4 and 5 stones, and their "
        "nim-sum is 3 ^ 4 ^ 5 = 2, which is not zero. If we take 3 from pile 2, then [2 3] hands "
        "the "
        "opponent an easy reply. We need the pile whose **highest bit** matches that of the sum.\n";
  }
  text += "So I win: take 2 stones from the first pile, which is [1 2] for short.";
  AnswerStyle style{.move_format_given = !move_format.empty()};
  if (style.move_format_given) style.style.move_formats = {Template::for_moves(move_format)};
  const GamePointer nim = make_game("nim", Play::normal);
  const Games games(nim, Range({{3, 3}}), Range({{3, 5}}), 3);
  ReplyReader reader(style);
  Claim claim;
  for ([[maybe_unused]] auto round : state) {
    claim.clear();
    reader.read_text(text, {nim.get(), &games.run}, claim);
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

[[maybe_unused]] const bool kStagesRegistered = [] {
  for (const auto& [name, largest] : {std::pair<std::string, Pile>{"99", 99},
                                      {"1e5", 100'000},
                                      {"1e9", 1'000'000'000},
                                      {"1e12", 1'000'000'000'000},
                                      {"2^64", kLargestPile}}) {
    for (const bool lines : {false, true}) {
      add_for_each_simd("tokenizer/" + name + (lines ? "/lines" : "/stream"),
                        [most = largest, lines](benchmark::State& state, Simd simd) {
                          tokenizer(state, simd, most, lines);
                        });
    }
    for (const char* format : {"text", "jsonl", "csv"}) {
      add_for_each_simd(str::format("formatter/{}/{}", format, name),
                        [format, most = largest](benchmark::State& state, Simd simd) {
                          formatter(state, simd, format, &column::move, most);
                        });
    }
  }
  add_for_each_simd("formatter/verdicts", [](benchmark::State& state, Simd simd) {
    formatter(state, simd, "text", nullptr, 100'000);
  });
  add_for_each_simd("formatter/all-moves", [](benchmark::State& state, Simd simd) {
    formatter(state, simd, "text", &column::moves, 100'000);
  });
  for (const ListSpelling& spelling : {ListSpelling{"commas", "", ",", "\n"},
                                       {"tuples", "(", ", ", ")\n"},
                                       {"floats", "", ".0 ", ".0\n"},
                                       {"comments", "", " ", " # a game\n"}}) {
    add_for_each_simd("lists/" + spelling.name, [spelling](benchmark::State& state, Simd simd) {
      list_tokenizer(state, simd, spelling);
    });
  }
  for (const char* format : {"text", "jsonl", "csv", "piles"}) {
    add_for_each_simd(
        str::format("reader/{}", format),
        [format](benchmark::State& state, Simd simd) { reader(state, simd, format); });
    benchmark::RegisterBenchmark(str::format("game_writer/{}", format).c_str(), game_writer,
                                 format);
  }
  return true;
}();

BENCHMARK_CAPTURE(reply, move_format, "[{pile} {take}]");
BENCHMARK_CAPTURE(reply, english, "");

}  // namespace
}  // namespace nimsum::bench
