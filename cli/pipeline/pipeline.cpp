#include "cli/pipeline/pipeline.h"

#include <algorithm>
#include <cassert>
#include <set>
#include <utility>

#include "cli/pipeline/helper_threads.h"
#include "cli/pipeline/turnstile.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/sniffer.h"
#include "io/stream/read_ahead.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

// Keeps what a stage works out for a slice in the first-level cache.
constexpr std::size_t kLongestSlice = 2048;

// Ends a thread's work because an earlier block or input has failed.
class Stopped : public std::exception {};

// A block on its way through the steps.
struct Block {
  std::unique_ptr<Decoder> decoder;
  Excerpt excerpt;
  Batch batch;
  std::uint64_t ticket = 0;
  std::uint64_t bytes = 0;
  bool last = false;
  bool mapped = false;
  std::exception_ptr failure;  // of cutting or decoding
};

// What one thread keeps.
struct ThreadState {
  Block block;
  Block next;  // which it may decode while `block` waits for its turn
  std::unique_ptr<Worker> worker;
  std::vector<std::string> skipped;  // messages that are not yet shown
};

class Pipeline {
 public:
  Pipeline(JobState& shared, const std::string& path, std::optional<std::size_t> threads,
           const std::function<bool()>& wait_for_inputs)
      : shared_(shared),
        threads_(threads),
        name_(shown_path(path)),
        wait_for_inputs_(wait_for_inputs) {
    const ReadOptions& options = shared.job.read;
    try {
      const bool large = shared.job.files.size_of(path).value_or(0) >= kBlockSize;
      const bool aside = large && thread_count(threads) > 1;
      input_ = std::make_unique<Input>(unpacked(shared.job.files.open(path), aside, path));
      if (!options.shape.own_reader) dialect_ = sniff(*input_, options);
      reader_ = dialect_ ? dialect_->make_reader(*input_, options)
                         : options.shape.own_reader(*input_, options);
      read_ahead_ = std::make_unique<ReadAhead>(*input_);
    } catch (const BadData& error) {
      throw Error(describe(error.place.value_or(Place{}), 1, error.what()));
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", name_, error.what()));
    }
    stage_ = shared.make_stage({path, dialect_ ? dialect_->format->holds : Holds::rules});
  }

  bool run() {
    work();
    helpers_.join();
    if (error_) std::rethrow_exception(error_);
    if (begun_) stage_->end();
    return begun_;
  }

 private:
  // A failure waits for its block's turn, so that everything before it is written first.
  void work() {
    ThreadState own;
    try {
      for (bool has_next = false; has_next || !own.block.last;) {
        if (has_next) {
          std::swap(own.block, own.next);
        } else {
          decode(own.block);
        }
        has_next = would_wait_with(own.block);
        if (has_next) decode(own.next);
        finish(own);
      }
    } catch (const Stopped&) {
      return;
    } catch (...) {
      if (!commit_turn_.wait(own.block.ticket)) return;
      error_ = std::current_exception();
      stop();
    }
  }

  // The quicker of two cores then goes on to another block, and is not held to the other's pace.
  // Only a mapped file is sure not to keep it waiting for that.
  [[nodiscard]] bool would_wait_with(const Block& block) const {
    return may_hold_two_ && block.mapped && !block.last && !frame_turn_.is_open_to(block.ticket);
  }

  void stop() {
    for (Turnstile* turnstile : {&cut_turn_, &frame_turn_, &commit_turn_}) turnstile->close();
    input_->cancel();
    stage_->cancel();
  }

  static void wait(Turnstile& turnstile, const Block& block) {
    if (!turnstile.wait(block.ticket)) throw Stopped();
  }

  void decode(Block& block) {
    block.ticket = next_ticket_++;
    block.mapped = false;
    bool is_cut = false;
    try {
      cut(block);
      is_cut = true;
      block.batch.clear();
      block.decoder->decode(block.batch);
    } catch (...) {
      block.failure = std::current_exception();
      block.last = true;
      // A thread that waits to cut may hold an earlier block.
      if (!is_cut && cut_turn_.wait(block.ticket)) cut_turn_.close();
    }
  }

  void cut(Block& block) {
    if (shared_work_) read_ahead_->fetch(block.ticket, block.excerpt);
    if (block.decoder) block.decoder->look_ahead(block.ticket);
    wait(cut_turn_, block);
    if (!block.decoder) block.decoder = reader_->make_decoder();
    input_->offer(&block.excerpt);
    const bool more = block.decoder->cut();
    input_->offer(nullptr);
    read_ahead_->count_block();
    block.bytes = input_->file_bytes() - std::exchange(bytes_cut_, input_->file_bytes());
    // Threads start only once there is another block for them, so a dialogue never has any.
    if (more && !helpers_started_ && (!input_->window().empty() || !input_->stalled()))
      start_helpers();
    block.last = !more;
    block.mapped = input_->is_being_mapped();
    if (more) {
      cut_turn_.pass();
    } else {
      cut_turn_.close();
    }
  }

  void start_helpers() {
    helpers_started_ = true;
    const std::size_t threads = thread_count(threads_);
    shared_work_ = threads > 1;
    may_hold_two_ = threads <= 8;  // with more, that would take too much memory
    helpers_.start(threads, [this] { work(); });
  }

  void finish(ThreadState& own) {
    if (own.block.failure) std::rethrow_exception(own.block.failure);
    Batch& batch = own.block.batch;
    if (!own.worker) own.worker = stage_->make_worker();
    wait(frame_turn_, own.block);
    own.block.decoder->frame(batch);
    batch.first_case = std::exchange(next_case_, next_case_ + batch.games());
    const bool joined = own.worker->join(batch);
    if (joined && !batch.failed()) frame_turn_.pass();

    for (const Segment& segment : batch.segments()) process(own, segment);
    if (!joined) frame_turn_.pass();
    const std::uint64_t piles = shared_.job.stats ? batch.total_piles() : 0;

    commit(own);
    Totals& totals = shared_.totals;
    totals.games += batch.games();
    totals.piles += piles;
    totals.bytes += own.block.bytes;
    shared_.console.progress(totals.bytes, shared_.total_bytes, "games", totals.games);
    commit_turn_.pass();
    own.block.decoder->release();
  }

  // After an error the slices start again from one game, which finds the game that is to blame.
  void process(ThreadState& own, const Segment& segment) {
    if (segment.error) return fail(own, segment, 0, *segment.error);
    // A script that has failed may not be able to go back over the earlier games.
    const std::size_t longest = segment.game->abilities().scripted ? 1 : kLongestSlice;
    for (std::size_t done = 0, step = longest; done < segment.run.games;) {
      const std::size_t games = std::min(step, segment.run.games - done);
      try {
        const std::size_t taken = own.worker->process(
            {own.block.batch, segment, segment.first + done, segment.run.slice(done, games)});
        assert(taken > 0 && taken <= games);
        done += taken;
        step = std::min(2 * step, longest);
      } catch (const GameError& error) {
        if (games == 1)
          fail(own, segment, done++, {error.what(), !shared_.job.read.faults.keep_going});
        step = 1;
      }
      if (own.worker->full()) commit(own);
    }
  }

  void fail(ThreadState& own, const Segment& segment, std::size_t game, const RecordError& error) {
    const std::string message =
        describe(own.block.batch.place_of(segment, game, *own.block.decoder),
                 own.block.batch.first_case + segment.first + game, error.cause);
    if (error.fatal) {
      commit(own);
      throw Error(message);
    }
    own.worker->skip(own.block.batch, segment.first + game, error.cause);
    own.skipped.push_back(message);
  }

  void commit(ThreadState& own) {
    wait(commit_turn_, own.block);
    if (!begun_) begin();
    own.worker->commit();
    for (const std::string& note : own.block.batch.notes) show_once(note);
    for (const std::string& message : own.skipped) shared_.console.message(message);
    shared_.totals.skipped += own.skipped.size();
    own.skipped.clear();
  }

  void begin() {
    if (!wait_for_inputs_()) throw Stopped();
    begun_ = true;
    if (dialect_) {
      for (const Note& note : dialect_->notes) show_once(note.text);
    }
    stage_->begin();
  }

  void show_once(const std::string& note) {
    if (notes_shown_.insert(note).second) shared_.console.note(str::format("{}: {}", name_, note));
  }

  [[nodiscard]] std::string describe(Place place, std::uint64_t game,
                                     std::string_view cause) const {
    return str::format("{}:{}: game {}: {}", name_, place.spelled(), game, cause);
  }

  JobState& shared_;
  std::optional<std::size_t> threads_;
  std::string name_;
  const std::function<bool()>& wait_for_inputs_;
  std::unique_ptr<Input> input_;
  std::unique_ptr<Dialect> dialect_;  // none if a script reads
  std::unique_ptr<Reader> reader_;
  std::unique_ptr<ReadAhead> read_ahead_;
  std::unique_ptr<Stage> stage_;
  std::atomic<std::uint64_t> next_ticket_ = 0;
  HelperThreads helpers_;
  bool shared_work_ = false;  // these two are set before there is a second thread
  bool may_hold_two_ = false;

  // Each turnstile guards the members below it.
  Turnstile cut_turn_;
  std::uint64_t bytes_cut_ = 0;
  bool helpers_started_ = false;
  Turnstile frame_turn_;
  std::uint64_t next_case_ = 1;
  Turnstile commit_turn_;
  bool begun_ = false;
  std::set<std::string> notes_shown_;
  std::exception_ptr error_;
};

}  // namespace

bool run_pipeline(JobState& shared, const std::string& path, std::optional<std::size_t> threads,
                  const std::function<bool()>& wait_for_earlier_inputs) {
  return Pipeline(shared, path, threads, wait_for_earlier_inputs).run();
}

}  // namespace nimsum
