// The steps of `validate`. A block's numbers are read in parallel, and its games are checked when
// it is stitched.
#include "cli/pipeline/validation.h"

#include "cli/pipeline/scheduler.h"
#include "cli/system/paths.h"
#include "core/base/format.h"

namespace nimsum {
namespace {

// Adds the input's name to an Error.
template <class Work>
auto naming_input(const std::string& path, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", shown_path(path), error.what()));
  }
}

// The state that all inputs share. `valid` changes only in the commit step.
struct Validation {
  const Job& job;
  const Constraints& wanted;
  Console& console;
  bool valid = true;
};

class ValidatedInput final : public InputSteps {
 public:
  ValidatedInput(Validation& validation, const std::string& path)
      : validation_(validation),
        path_(path),
        input_(naming_input(path, [&] { return validation.job.files.open(path); })),
        validator_(validation.wanted, validation.job.read.tuning.simd) {}

  Input& input() override { return input_; }
  std::unique_ptr<BlockSteps> make_block() override {
    return std::make_unique<ValidationSteps>(*this);
  }
  void cancel() override { input_.cancel(); }

  void end() override {
    check([this] {
      input_.throw_if_failed();
      validator_.finish();
    });
    if (error_message_.empty()) return;
    validation_.console.message(error_message_);
    validation_.valid = false;
  }

 private:
  class ValidationSteps final : public BlockSteps {
   public:
    explicit ValidationSteps(ValidatedInput& file) : file_(file) {}

    bool cut(std::uint64_t end) override { return file_.cut(end, bytes_, block_); }
    void decode() override { block_.read(file_.validation_.job.read.tuning.simd); }
    bool stitch() override {
      file_.check([this] {
        file_.input_.check(bytes_.mapped);
        file_.validator_.consume(block_);
      });
      return true;
    }
    std::size_t commit() override { return 0; }
    void release() noexcept override { bytes_.clear(); }

   private:
    ValidatedInput& file_;
    BlockBytes bytes_;
    StrictBlock block_;
  };

  // Ends the block after its last space or line break, so that no number is split. A block that has
  // neither is kept whole, since no valid number is that long. Returns false for the last block.
  bool cut(std::uint64_t end, BlockBytes& bytes, StrictBlock& block) {
    constexpr std::size_t kLongestWord = 64;
    block.text = {};
    if (has_error_) return false;
    const std::size_t size = std::max(end - input_.offset(), kLongestWord);
    bytes.mapped = input_.map(size);
    if (bytes.mapped.empty()) input_.read_all(bytes.copy, size);
    const std::string_view text = bytes.text();
    const bool more = !input_.exhausted();
    if (!more && input_.error()) return false;
    const std::size_t gap = more ? text.find_last_of(" \n") : std::string_view::npos;
    block.text = text.substr(0, std::min(gap, text.size()) + 1);
    block.begins_line = std::exchange(begins_line_, block.text.ends_with('\n'));
    if (bytes.mapped.empty()) {
      input_.put_back(text.substr(block.text.size()));
    } else {
      input_.skip(block.text.size());
    }
    return more;
  }

  // Runs a check and records its error, if any. The first error ends this input, but not the job.
  template <class Check>
  void check(Check run) {
    if (has_error_) return;
    naming_input(path_, [&] {
      try {
        run();
      } catch (const BadData& error) {
        error_message_ = str::format("{}:{}: {}", shown_path(path_),
                                     error.location.value_or(Location{}).to_string(), error.what());
        has_error_ = true;
        input_.cancel();
      }
    });
  }

  Validation& validation_;
  const std::string& path_;
  Input input_;
  bool begins_line_ = true;
  Validator validator_;
  std::string error_message_;
  // Atomic because `cut` reads it while `stitch` may be running.
  std::atomic<bool> has_error_ = false;
};

}  // namespace

bool validate_inputs(const Job& job, const Constraints& wanted, Console& console) {
  Validation validation{job, wanted, console};
  run_steps(job, [&validation](const std::string& path) {
    return std::make_unique<ValidatedInput>(validation, path);
  });
  return validation.valid;
}

}  // namespace nimsum
