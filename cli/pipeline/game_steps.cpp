#include "cli/pipeline/game_steps.h"

#include <algorithm>
#include <cassert>
#include <mutex>
#include <set>
#include <utility>

#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/sniffer.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

// The most games in a slice. It keeps a stage's intermediate results in the L1 cache.
constexpr std::size_t kLongestSlice = 2048;

// One open input of games, with its Reader and its Stage.
class GameInput final : public InputSteps {
 public:
  GameInput(JobState& state, const std::string& path)
      : shared(state), path_(path), name_(shown_path(path)) {
    const ReadOptions& options = shared.job.read;
    try {
      input_ = std::make_unique<Input>(open_decompressed(shared.job.files.open(path), path));
      if (!options.shape.custom_reader) dialect_ = sniff(*input_, options);
      reader_ = dialect_ ? dialect_->make_reader(*input_, options)
                         : options.shape.custom_reader(*input_, options);
    } catch (const BadData& error) {
      throw Error(describe(error.location.value_or(Location{}), 1, error.what()));
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", name_, error.what()));
    }
  }

  Input& input() override { return *input_; }
  [[nodiscard]] bool speculates(bool with_helpers) const override {
    return reader_->speculates(with_helpers);
  }
  std::unique_ptr<BlockSteps> make_block() override;
  void end() override { stage_->end(); }

  void cancel() override {
    input_->cancel();
    const std::scoped_lock lock(stage_mutex_);
    cancelled_ = true;
    if (stage_) stage_->cancel();
  }

  [[nodiscard]] std::string describe(Location location, std::uint64_t game,
                                     std::string_view cause) const {
    return str::format("{}:{}: game {}: {}", name_, location.to_string(), game, cause);
  }

  // Returns how many bytes of the file were consumed since the last call. Call it only in the cut
  // step.
  std::uint64_t count_bytes() {
    return input_->file_bytes_read() - std::exchange(bytes_cut_, input_->file_bytes_read());
  }

  // Call `make_worker` and `number_games` only in the stitch step.
  std::unique_ptr<Worker> make_worker() {
    if (!stage_) make_stage();
    return stage_->make_worker();
  }
  void number_games(Batch& batch) {
    batch.first_case = std::exchange(next_case_, next_case_ + batch.games());
  }

  // Call `begin_once` and `show_once` only in the commit step.
  void begin_once() {
    if (std::exchange(begun_, true)) return;
    if (dialect_) {
      for (const Note& note : dialect_->notes) show_once(note.text);
    }
    stage_->begin();
  }
  void show_once(const std::string& note) {
    if (notes_shown_.insert(note).second) shared.console.note(str::format("{}: {}", name_, note));
  }

  JobState& shared;

 private:
  void make_stage() {
    auto stage =
        shared.make_stage({path_, dialect_ ? dialect_->format->content : FormatContent::rules});
    const std::scoped_lock lock(stage_mutex_);
    stage_ = std::move(stage);
    if (cancelled_) stage_->cancel();
  }

  const std::string& path_;
  std::string name_;
  std::unique_ptr<Input> input_;
  std::unique_ptr<Dialect> dialect_;  // null if a script reads the input
  std::unique_ptr<Reader> reader_;
  std::mutex stage_mutex_;  // synchronizes making the stage with cancelling it
  std::unique_ptr<Stage> stage_;
  bool cancelled_ = false;
  std::uint64_t bytes_cut_ = 0;
  std::uint64_t next_case_ = 1;
  bool begun_ = false;
  std::set<std::string> notes_shown_;
};

// Runs one block through the format's Decoder and then through the stage's Worker.
class GameBlock final : public BlockSteps {
 public:
  GameBlock(GameInput& input, std::unique_ptr<Decoder> decoder)
      : input_(input), shared_(input.shared), decoder_(std::move(decoder)) {}

  bool speculate(ByteRange range) override {
    if (!decoder_->speculate(range)) return false;
    decode();
    return true;
  }

  bool confirm() override {
    if (!decoder_->confirm()) return false;
    bytes_ = input_.count_bytes();
    return true;
  }

  bool cut(std::uint64_t end) override {
    const bool more = decoder_->cut(end);
    bytes_ = input_.count_bytes();
    return more;
  }

  void decode() override {
    batch_.clear();
    decoder_->decode(batch_);
    batch_.link_runs();
    progress_ = {};
  }

  bool stitch() override {
    if (!worker_) worker_ = input_.make_worker();
    decoder_->frame(batch_);
    input_.number_games(batch_);
    const bool in_order = batch_.failed() || has_stateful_game();
    return worker_->join(batch_) && !in_order;
  }

  bool process() override {
    const std::vector<Segment>& segments = batch_.segments();
    while (progress_.segment < segments.size() && !must_commit())
      advance(segments[progress_.segment]);
    worker_->flush();
    progress_.finished = progress_.segment == segments.size() && !fatal_;
    if (!progress_.finished) return false;
    add_notes_up_to(SIZE_MAX);
    piles_ = shared_.job.stats ? batch_.total_piles() : 0;
    return true;
  }

  std::size_t commit() override {
    input_.begin_once();
    worker_->commit();
    const std::size_t size = held_bytes() + (progress_.finished ? worker_->joined_bytes() : 0);
    write_output_and_messages();
    if (fatal_) throw Error(*fatal_);
    progress_.waits = false;
    if (progress_.finished) count_block();
    return size;
  }

  void release() noexcept override { decoder_->release(); }

 private:
  // A note or error to print after `offset` bytes of the worker's output. Block boundaries depend
  // on timing, so the offset is what keeps results and messages in a deterministic order.
  struct Message {
    std::size_t offset;
    std::string text;
    bool is_note;
  };

  // How far the batch has been processed.
  struct Progress {
    std::size_t segment = 0;
    std::size_t games = 0;  // how many games of that segment are done
    std::size_t slice = kLongestSlice;
    std::size_t notes = 0;
    bool waits = false;  // the next game would wait for another stream
    bool finished = false;
  };

  [[nodiscard]] std::size_t held_bytes() const { return worker_->output.size() + message_bytes_; }
  [[nodiscard]] bool must_commit() const {
    return fatal_ || progress_.waits || held_bytes() >= kEnoughOutput;
  }

  [[nodiscard]] bool has_stateful_game() const {
    return shared_.job.read.rules->default_game()->capabilities().scripted &&
           std::ranges::any_of(batch_.segments(), [](const Segment& segment) {
             return segment.game && segment.game->keeps_state();
           });
  }

  void advance(const Segment& segment) {
    const std::size_t next_note = add_notes_up_to(segment.first + progress_.games);
    if (segment.error) {
      fail(segment, *segment.error);
    } else if (progress_.games < segment.run.games) {
      process_slice(segment, std::min(segment.run.games, next_note - segment.first));
    }
    progress_.waits = worker_->about_to_wait();
    if (progress_.games < segment.run.games) return;
    ++progress_.segment;
    progress_.games = 0;
  }

  // Processes the segment's next slice, stopping before game `end`. After an error the slice size
  // restarts at one game and doubles, which isolates the game that caused the error.
  void process_slice(const Segment& segment, std::size_t end) {
    std::size_t& done = progress_.games;
    // A script gets one game at a time, since after a failure it may be unable to redo earlier
    // games.
    const std::size_t longest = segment.game->capabilities().scripted ? 1 : kLongestSlice;
    const std::size_t games = std::min({progress_.slice, longest, end - done});
    try {
      const std::size_t taken =
          worker_->process({batch_, segment, segment.first + done, segment.run.slice(done, games)});
      assert(taken > 0 && taken <= games);
      done += taken;
      progress_.slice = std::min(2 * progress_.slice, kLongestSlice);
    } catch (const GameError& error) {
      progress_.slice = 1;
      if (games == 1) {
        fail(segment, {error.what(), !shared_.job.read.errors.keep_going});
        ++done;
      }
    }
  }

  void fail(const Segment& segment, const RecordError& error) {
    const std::size_t game = segment.first + progress_.games;
    std::string message = input_.describe(batch_.location_of(segment, progress_.games, *decoder_),
                                          batch_.first_case + game, error.cause);
    if (error.fatal) {
      fatal_ = std::move(message);
    } else {
      worker_->skip(batch_, game, error.cause);
      add_message(std::move(message), false);
    }
  }

  // Queues the notes of all games up to and including `game`. Returns the index of the next game
  // that has a note, or SIZE_MAX.
  std::size_t add_notes_up_to(std::size_t game) {
    for (; progress_.notes < batch_.notes.size(); ++progress_.notes) {
      const GameNote& note = batch_.notes[progress_.notes];
      if (note.game > game) return note.game;
      add_message(note.text, true);
    }
    return SIZE_MAX;
  }

  void add_message(std::string text, bool is_note) {
    worker_->flush();
    message_bytes_ += text.size();
    messages_.push_back({worker_->output.size(), std::move(text), is_note});
  }

  void write_output_and_messages() {
    const std::string_view output = view(worker_->output);
    std::size_t written = 0;
    for (const auto& [offset, text, is_note] : messages_) {
      worker_->write(output.substr(written, offset - written));
      written = offset;
      if (is_note) {
        input_.show_once(text);
      } else {
        shared_.console.message(text);
        ++shared_.totals.skipped;
      }
    }
    worker_->write(output.substr(written));
    worker_->output.clear();
    messages_.clear();
    message_bytes_ = 0;
  }

  void count_block() {
    Totals& totals = shared_.totals;
    totals.games += batch_.games();
    totals.piles += piles_;
    totals.bytes += bytes_;
    shared_.console.progress(totals.bytes, shared_.total_bytes, "games", totals.games);
  }

  GameInput& input_;
  JobState& shared_;
  std::unique_ptr<Decoder> decoder_;
  Batch batch_;
  std::unique_ptr<Worker> worker_;
  Progress progress_;
  std::vector<Message> messages_;
  std::size_t message_bytes_ = 0;
  std::optional<std::string> fatal_;  // thrown once the results before it are written
  std::uint64_t bytes_ = 0;
  std::uint64_t piles_ = 0;
};

std::unique_ptr<BlockSteps> GameInput::make_block() {
  return std::make_unique<GameBlock>(*this, reader_->make_decoder());
}

}  // namespace

std::unique_ptr<InputSteps> open_games(JobState& shared, const std::string& path) {
  return std::make_unique<GameInput>(shared, path);
}

}  // namespace nimsum
