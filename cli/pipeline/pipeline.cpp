#include "cli/pipeline/pipeline.h"

#include <algorithm>
#include <set>

#include "cli/paths.h"
#include "cli/pipeline/crew.h"
#include "cli/pipeline/turnstile.h"
#include "core/compose.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

// Keeps what a stage works out for a slice in the first-level cache.
constexpr std::size_t kLongestSlice = 2048;

// Ends a thread's work because an earlier block or input has failed.
class Stopped : public std::exception {};

// What one thread holds of its block.
struct Lane {
  std::unique_ptr<Decoder> decoder;
  std::unique_ptr<Worker> worker;
  Batch batch;
  std::uint64_t ticket = 0;
  std::uint64_t bytes = 0;
  std::vector<std::string> skipped;  // messages that are not yet shown
};

class Pipeline {
 public:
  Pipeline(Shared& shared, const std::string& path, const std::function<bool()>& wait_for_inputs)
      : shared_(shared), name_(shown_path(path)), wait_for_inputs_(wait_for_inputs) {
    InputFormat format{};
    try {
      input_ = std::make_unique<Input>(unpacked(open_file(path)));
      OpenedReader opened = open_reader(*input_, shared.job.read, first_notes_);
      reader_ = std::move(opened.reader);
      format = opened.format;
    } catch (const BadData& error) {
      throw Error(describe(error.place.value_or(Place{}), 1, error.what()));
    } catch (const Error& error) {
      throw Error(compose("{}: {}", name_, error.what()));
    }
    stage_ = shared.make_stage({path, format});
  }

  bool run(std::optional<std::size_t> threads) {
    {
      // Threads start only once there is a second block for them.
      Crew crew;
      work([&] { crew.start(threads, [this] { work({}); }); });
    }
    if (error_) std::rethrow_exception(error_);
    if (begun_) stage_->end();
    return begun_;
  }

 private:
  // A failure waits for its block's turn, so that everything before it is written first.
  void work(const std::function<void()>& after_first_cut) {
    Lane lane;
    try {
      for (bool more = true; more;) {
        lane.ticket = next_ticket_++;
        more = cut(lane);
        if (more && lane.ticket == 0) after_first_cut();
        take_through(lane);
      }
    } catch (const Stopped&) {
      return;
    } catch (...) {
      if (!commit_turn_.wait(lane.ticket)) return;
      error_ = std::current_exception();
      stop();
    }
  }

  void stop() {
    for (Turnstile* turnstile : {&cut_turn_, &frame_turn_, &commit_turn_}) turnstile->close();
    input_->cancel();
  }

  static void wait(Turnstile& turnstile, const Lane& lane) {
    if (!turnstile.wait(lane.ticket)) throw Stopped();
  }

  bool cut(Lane& lane) {
    wait(cut_turn_, lane);
    if (!lane.decoder) lane.decoder = reader_->make_decoder();
    const bool more = lane.decoder->cut();
    lane.bytes = input_->file_bytes() - std::exchange(bytes_cut_, input_->file_bytes());
    more ? cut_turn_.pass() : cut_turn_.close();
    return more;
  }

  void take_through(Lane& lane) {
    Batch& batch = lane.batch;
    if (!lane.worker) lane.worker = stage_->make_worker();
    batch.clear();
    lane.decoder->decode(batch);

    wait(frame_turn_, lane);
    lane.decoder->frame(batch);
    batch.seal();
    batch.first_case = std::exchange(next_case_, next_case_ + batch.games());
    lane.worker->join(batch);
    if (!batch.failed()) frame_turn_.pass();

    for (const Segment& segment : batch.segments()) process(lane, segment);
    const std::uint64_t piles = shared_.job.stats ? batch.total_piles() : 0;

    commit(lane);
    Totals& totals = shared_.totals;
    totals.games += batch.games();
    totals.piles += piles;
    totals.bytes += lane.bytes;
    shared_.console.progress(totals.bytes, shared_.total_bytes, "games", totals.games);
    commit_turn_.pass();
  }

  // After an error the slices start again from one game, which finds the game that is to blame.
  void process(Lane& lane, const Segment& segment) {
    if (segment.fault) return fail(lane, segment, 0, *segment.fault);
    for (std::size_t done = 0, step = kLongestSlice; done < segment.run.games;) {
      const std::size_t games = std::min(step, segment.run.games - done);
      try {
        done += lane.worker->process(
            {lane.batch, segment, segment.first + done, segment.run.slice(done, games)});
        step = std::min(2 * step, kLongestSlice);
      } catch (const GameError& error) {
        if (games == 1) fail(lane, segment, done++, {error.what(), !shared_.job.read.keep_going});
        step = 1;
      }
      if (lane.worker->full()) commit(lane);
    }
  }

  void fail(Lane& lane, const Segment& segment, std::size_t game, const Fault& fault) {
    const std::string message = describe(lane.batch.place_of(segment, game, *lane.decoder),
                                         lane.batch.first_case + segment.first + game, fault.cause);
    if (fault.fatal) {
      commit(lane);
      throw Error(message);
    }
    lane.worker->skip(lane.batch, segment.first + game, fault.cause);
    lane.skipped.push_back(message);
  }

  void commit(Lane& lane) {
    wait(commit_turn_, lane);
    if (!begun_) begin();
    lane.worker->commit();
    show_notes(lane.batch.notes);
    for (const std::string& message : lane.skipped) shared_.console.message(message);
    shared_.totals.skipped += lane.skipped.size();
    lane.skipped.clear();
  }

  void begin() {
    if (!wait_for_inputs_()) throw Stopped();
    begun_ = true;
    show_notes(first_notes_);
    stage_->begin();
  }

  void show_notes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) {
      if (notes_shown_.insert(note).second) shared_.console.note(compose("{}: {}", name_, note));
    }
  }

  [[nodiscard]] std::string describe(Place place, std::uint64_t game,
                                     std::string_view cause) const {
    return compose("{}:{}: game {}: {}", name_, place.spelled(), game, cause);
  }

  Shared& shared_;
  std::string name_;
  const std::function<bool()>& wait_for_inputs_;
  std::vector<std::string> first_notes_;
  std::unique_ptr<Input> input_;
  std::unique_ptr<Reader> reader_;
  std::unique_ptr<Stage> stage_;
  std::atomic<std::uint64_t> next_ticket_ = 0;

  // Each turnstile guards the members below it.
  Turnstile cut_turn_;
  std::uint64_t bytes_cut_ = 0;
  Turnstile frame_turn_;
  std::uint64_t next_case_ = 1;
  Turnstile commit_turn_;
  bool begun_ = false;
  std::set<std::string> notes_shown_;
  std::exception_ptr error_;
};

}  // namespace

bool run_pipeline(Shared& shared, const std::string& path, std::optional<std::size_t> threads,
                  const std::function<bool()>& wait_for_earlier_inputs) {
  return Pipeline(shared, path, wait_for_earlier_inputs).run(threads);
}

}  // namespace nimsum
