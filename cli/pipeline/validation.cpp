#include "cli/pipeline/validation.h"

#include <mutex>

#include "cli/pipeline/helper_threads.h"
#include "cli/pipeline/turnstile.h"

namespace nimsum {
namespace {

// Threads take turns to cut a block and to check its games, and read its numbers in parallel.
class Validation {
 public:
  Validation(std::unique_ptr<Source> source, const Constraints& wanted, const Job& job)
      : input_(std::move(source)), validator_(wanted, job.read.pace.simd), job_(job) {}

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

}  // namespace

void validate_input(const Job& job, const std::string& path, const Constraints& wanted) {
  Validation(job.files.open(path), wanted, job).run();
}

}  // namespace nimsum
