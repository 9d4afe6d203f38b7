// The scheduler on made-up steps, which record when they run.
#include "cli/pipeline/scheduler.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <random>
#include <thread>

#include "io/base/error.h"

namespace nimsum::test {
namespace {

constexpr std::size_t kBlock = 100;

// A job whose inputs have so many blocks. The blocks are numbered through all of them.
class MadeUpJob {
 public:
  MadeUpJob(const std::vector<std::size_t>& blocks, std::size_t threads) {
    job_.read.tuning.block_size = kBlock;
    for (const std::size_t count : blocks) {
      job_.paths.push_back(std::to_string(total_));
      files_.in_memory(job_.paths.back()).assign(count * kBlock, ' ');
      total_ += count;
    }
    files_.pool().reset([this, threads] {
      started_helpers = true;
      return threads;
    });
  }

  void run() {
    run_steps(job_,
              [this](const std::string& path) { return std::make_unique<File>(*this, path); });
  }

  [[nodiscard]] static std::vector<std::size_t> numbers_below(std::size_t end) {
    std::vector<std::size_t> numbers(end);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }

  std::function<void(std::size_t)> on_process = [](std::size_t /*block*/) {};
  std::function<void(std::size_t)> on_commit = [](std::size_t /*block*/) {};
  std::atomic<std::size_t> cut = 0;
  std::atomic<std::size_t> processed = 0;
  std::vector<std::size_t> committed;
  bool started_helpers = false;

 private:
  struct File final : InputSteps {
    File(MadeUpJob& its_job, const std::string& path)
        : job(its_job), bytes(job.files_.open(path)), first(std::stoul(path)) {}

    Input& input() override { return bytes; }
    std::unique_ptr<BlockSteps> make_block() override { return std::make_unique<Block>(*this); }
    void end() override { EXPECT_EQ(job.committed.size(), first + stitched); }
    void cancel() override {}

    MadeUpJob& job;
    Input bytes;
    std::size_t first;
    std::size_t stitched = 0;
  };

  struct Block final : BlockSteps {
    explicit Block(File& its_file) : file(its_file), job(file.job) {}

    bool cut(std::uint64_t /*end*/) override {
      ++job.cut;
      number = file.first + file.bytes.offset() / kBlock;
      file.bytes.skip(kBlock);
      return file.bytes.offset() < file.bytes.seekable_size();
    }
    void decode() override {}
    bool stitch() override {
      EXPECT_EQ(number, file.first + file.stitched++);
      return true;
    }
    bool process() override {
      job.on_process(number);
      ++job.processed;
      return true;
    }
    std::size_t commit() override {
      job.on_commit(number);
      job.committed.push_back(number);
      return 0;
    }
    void release() noexcept override {}

    File& file;
    MadeUpJob& job;
    std::size_t number = 0;
  };

  Files files_;
  Job job_{files_};
  std::size_t total_ = 0;
};

void pause_for(std::size_t microseconds) {
  std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
}

TEST(Scheduler, CommitsInOrderAndStopsAtTheFirstFailure) {
  std::mt19937_64 random(1);
  for (const std::size_t threads : {1, 2, 3, 8, 64}) {
    for (int round = 0; round < 6; ++round) {
      std::vector<std::size_t> blocks(1 + random() % 12);
      for (std::size_t& count : blocks) count = 1 + random() % (random() % 4 == 0 ? 60 : 3);
      const std::size_t total = std::accumulate(blocks.begin(), blocks.end(), std::size_t{0});
      const std::size_t bad = round % 2 == 0 ? total : random() % total;
      MadeUpJob job(blocks, threads);
      job.on_process = [bad](std::size_t block) {
        if (block % 7 == 0 || block == bad) pause_for(300);
        if (block >= bad) throw Error(std::to_string(block));
      };
      std::string failure;
      try {
        job.run();
      } catch (const Error& error) {
        failure = error.what();
      }
      EXPECT_EQ(failure, bad < total ? std::to_string(bad) : "");
      EXPECT_EQ(job.committed, MadeUpJob::numbers_below(bad));
    }
  }
}

// This would never end if a thread waited for its turn with a finished block.
TEST(Scheduler, GoesOnWhileOneThreadIsHeldUp) {
  MadeUpJob job({50}, 2);
  job.on_process = [&job](std::size_t block) {
    while (block == 10 && job.processed < 12) pause_for(100);
  };
  job.run();
  EXPECT_EQ(job.committed, MadeUpJob::numbers_below(50));
}

TEST(Scheduler, SharesOutSmallFiles) {
  MadeUpJob job({1, 1, 1, 1}, 4);
  std::atomic<int> arrived = 0;
  job.on_process = [&arrived](std::size_t /*block*/) {
    for (++arrived; arrived < 4;) pause_for(100);
  };
  job.run();
  EXPECT_EQ(job.committed, MadeUpJob::numbers_below(4));
}

TEST(Scheduler, ReadsLittleAheadOfASlowOutput) {
  MadeUpJob job({500}, 8);
  job.on_commit = [&job](std::size_t block) {
    if (block % 100 == 0) pause_for(20'000);
    EXPECT_LE(job.cut, block + 12);
  };
  job.run();
  EXPECT_EQ(job.committed.size(), 500U);
}

TEST(Scheduler, StartsNoThreadForOneBlock) {
  for (const std::size_t blocks : {1, 2}) {
    MadeUpJob job({blocks}, 4);
    job.run();
    EXPECT_EQ(job.started_helpers, blocks > 1);
  }
}

}  // namespace
}  // namespace nimsum::test
