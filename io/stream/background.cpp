#include <array>
#include <condition_variable>
#include <mutex>
#include <system_error>

#include "io/base/bytes.h"
#include "io/base/thread.h"
#include "io/stream/source.h"

namespace nimsum {
namespace {

class BackgroundSource final : public Source {
 public:
  explicit BackgroundSource(std::unique_ptr<Source> source) : source_(std::move(source)) {
    try {
      thread_ = start_thread([this] { produce(); });
    } catch (const std::system_error&) {
      return;  // with no thread to be had, `read` does the work
    }
  }

  ~BackgroundSource() override {
    change([this] { abandoned_ = true; });
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    if (!thread_.joinable()) return source_->read(out);
    wait_until([this] { return taken_ < made_; });
    Piece& piece = pieces_[taken_ % pieces_.size()];
    file_bytes_ = piece.file_bytes;
    const std::size_t count = view(piece.bytes).copy(out.data(), out.size(), used_);
    used_ += count;
    if (count == 0 && piece.error) std::rethrow_exception(piece.error);
    if (count == 0 && piece.last) return std::nullopt;
    if (used_ == piece.bytes.size() && !piece.last) {
      used_ = 0;
      change([this] { ++taken_; });
    }
    return count;
  }

  [[nodiscard]] std::uint64_t file_bytes() const override {
    return thread_.joinable() ? file_bytes_ : source_->file_bytes();
  }

 private:
  static constexpr std::size_t kPieceSize = std::size_t{256} << 10;

  struct Piece {
    Bytes bytes;
    std::uint64_t file_bytes = 0;
    bool last = false;
    std::exception_ptr error;  // which ended the source behind these bytes
  };

  void produce() {
    for (bool last = false; !last;) {
      if (!wait_until([this] { return made_ - taken_ < pieces_.size(); })) return;
      Piece& piece = pieces_[made_ % pieces_.size()];
      fill(piece);
      last = piece.last;
      change([this] { ++made_; });
    }
  }

  void fill(Piece& piece) {
    piece.bytes.clear();
    try {
      while (!piece.last && piece.bytes.size() + kSmallestRead <= kPieceSize) {
        const std::size_t room = kPieceSize - piece.bytes.size();
        const std::optional<std::size_t> count = source_->read({piece.bytes.room(room), room});
        piece.bytes.resize(piece.bytes.size() + count.value_or(0));
        piece.last = !count;
      }
    } catch (...) {
      piece.error = std::current_exception();
      piece.last = true;
    }
    piece.file_bytes = source_->file_bytes();
  }

  // False if the reader has gone.
  template <class Ready>
  bool wait_until(Ready ready) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return abandoned_ || ready(); });
    return !abandoned_;
  }

  template <class Change>
  void change(Change apply) {
    std::unique_lock lock(mutex_);
    apply();
    lock.unlock();
    changed_.notify_all();
  }

  std::unique_ptr<Source> source_;
  std::array<Piece, 4> pieces_;  // a ring
  std::size_t used_ = 0;         // of the oldest piece
  std::uint64_t file_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t made_ = 0;
  std::uint64_t taken_ = 0;
  bool abandoned_ = false;

  std::jthread thread_;  // last, so that it is joined first
};

}  // namespace

std::unique_ptr<Source> in_background(std::unique_ptr<Source> source) {
  return std::make_unique<BackgroundSource>(std::move(source));
}

}  // namespace nimsum
