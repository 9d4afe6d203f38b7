#include <mutex>

#include "cli/commands/commands.h"
#include "cli/grading/protocol.h"
#include "cli/pipeline/helper_threads.h"
#include "cli/pipeline/turnstile.h"
#include "cli/plan/games.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "io/validate/validator.h"

namespace nimsum {
namespace {

// Threads take turns to cut a block and to check its games, and read its numbers in parallel.
class Validation {
 public:
  Validation(std::unique_ptr<Source> source, const Constraints& wanted, const Job& job)
      : input_(std::move(source)), validator_(wanted, job.read.pace.simd), job_(job) {}

  // Throws BadData for an input that is not valid, and Error for one that cannot be read.
  void run() {
    work();
    helpers_.join();
    if (failure_) std::rethrow_exception(failure_);

    validator_.finish();
  }

 private:
  struct Block {
    PlainBlock plain;
    Mapped mapped;  // one of these holds the text
    Bytes copy;
  };

  // It ends behind a number's gap, unless no number could be that long.
  bool cut(Block& block) {
    constexpr std::size_t kLongestWord = 64;
    const std::size_t size = job_.read.pace.block_size + kLongestWord;
    block.mapped = input_.map(size);
    block.copy.clear();
    if (block.mapped.empty()) input_.read_all(block.copy, size);
    const std::string_view text = block.mapped.empty() ? view(block.copy) : block.mapped.bytes;
    const bool more = !input_.exhausted();
    if (!more) input_.throw_if_failed();
    const std::size_t gap = more ? text.find_last_of(" \n") : std::string_view::npos;
    block.plain.text = text.substr(0, std::min(gap, text.size()) + 1);
    block.plain.begins_line = std::exchange(begins_line_, block.plain.text.ends_with('\n'));
    if (block.mapped.empty()) {
      input_.put_back(text.substr(block.plain.text.size()));
    } else {
      input_.skip(block.plain.text.size());
    }
    return more;
  }

  void work() {
    try {
      Block block;
      for (std::uint64_t ticket = next_ticket_++; cut_turn_.wait(ticket); ticket = next_ticket_++) {
        const bool more = cut(block);
        if (more && ticket == 0) helpers_.start(job_.threads, [this] { work(); });
        if (more) {
          cut_turn_.pass();
        } else {
          cut_turn_.close();
        }
        block.plain.read(job_.read.pace.simd);
        if (!check_turn_.wait(ticket)) return;
        input_.check(block.mapped);
        validator_.take(block.plain);
        check_turn_.pass();
      }
    } catch (const std::exception&) {
      std::call_once(failed_, [this] { failure_ = std::current_exception(); });
      cut_turn_.close();
      check_turn_.close();
      input_.cancel();
    }
  }

  Input input_;
  bool begins_line_ = true;
  Validator validator_;
  const Job& job_;
  std::atomic<std::uint64_t> next_ticket_ = 0;
  Turnstile cut_turn_;
  Turnstile check_turn_;
  std::once_flag failed_;
  std::exception_ptr failure_;
  HelperThreads helpers_;
};

Constraints plan_constraints(const Flags& flags, const GamePointer& game) {
  const GameShape shape = plan_game_shape(flags, text_format(), game);
  Constraints wanted{game,
                     shape.layout,
                     Record::of(*game, shape.layout, shape.record),
                     read_range(flags, Flag::count),
                     read_range(flags, Flag::pile_count),
                     read_range(flags, Flag::size),
                     read_range(flags, Flag::limit),
                     read_range(flags, Flag::set_size),
                     read_count(flags, Flag::total_piles).value_or(kLargestPile)};
  const Record& record = wanted.record;
  record.check_lines(shape.layout);
  if (!record.has(Slot::set) && (wanted.set_size || (wanted.limit && !record.has(Slot::limit))))
    throw Error(str::format("{}: the record '{}' has no such number",
                            wanted.set_size ? "--set-size" : "--limit", record.spelled()));
  return wanted;
}

int validate(const Flags& flags, Console& console, Files& files) {
  const bool kattis = read_choice(flags, Flag::protocol) == "kattis";
  const auto rules = plan_rules(flags, console);
  const Constraints wanted = plan_constraints(flags, rules->default_game());
  const Job job = plan_job(flags, files, {.rules = rules, .paths = plan_inputs(flags)});
  bool valid = true;
  for (const std::string& path : job.paths) {
    try {
      Validation(files.open(path), wanted, job).run();
    } catch (const BadData& fault) {
      console.message(str::format("{}:{}: {}", shown_path(path),
                                  fault.place.value_or(Place{}).spelled(), fault.what()));
      valid = false;
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", shown_path(path), error.what()));
    }
  }
  if (kattis) return valid ? kKattisAccepts : kKattisRejects;
  return valid ? kDone : kAnswersFail;
}

}  // namespace

Command validate_command() {
  using enum Flag;
  constexpr std::string_view kRanges = "Ranges";
  return {
      "validate",
      "Be a problem's input validator",
      "FILE",
      flags_of({FlagGroup::game},
               {layout, record, count, pile_count, size, limit, set_size, total_piles, protocol,
                testset, group, threads, simd, quiet, block_size}),
      R"(Only the bytes that `gen` would write are valid. A range that is not given is not checked.

Examples:
  nimsum validate --judge cses-1730 --count 1..2e5 --size 1..1e9 --total-piles 2e5 tests/*.in
  nimsum validate --protocol kattis --layout eof --record 'n limit / piles' < 01.in)",
      validate,
      Writes::nothing,
      nullptr,
      {{layout, "--layout", "LAYOUT", "Input", "counted (default), eof, zero or lines"},
       {protocol, "--protocol", "NAME", "Grading",
        "kattis exits with 42 or 43, in place of 0 or 1"},
       {count, "--count", "RANGE", kRanges, "Games in a file"},
       {pile_count, "--pile-count", "RANGE", kRanges, "Piles in a game"},
       {size, "--size", "RANGE", kRanges, "Stones in a pile"},
       {limit, "--limit", "RANGE", kRanges, "Limits, or the members of a set"},
       {set_size, "--set-size", "RANGE", kRanges, "Members in a set"},
       {total_piles, "--total-piles", "N", kRanges, "The most piles in a whole file"}}};
}

}  // namespace nimsum
