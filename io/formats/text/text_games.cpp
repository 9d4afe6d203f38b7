#include <algorithm>

#include "core/base/format.h"
#include "io/base/digits.h"
#include "io/base/error.h"
#include "io/formats/text/text_format.h"
#include "io/stream/input.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

// Writes games as text, in the requested layout and record.
class TextGames final : public GameWriter {
 public:
  TextGames(std::unique_ptr<Sink> out, GameShape shape)
      : GameWriter(std::move(out)), shape_(std::move(shape)), last_rule_(shape_.default_game) {
    if (shape_.record) shape_.record->check_lines(shape_.layout);
    if (shape_.layout != Layout::counted) return;
    if (shape_.count) {
      emit(str::format("{}\n", *shape_.count));
    } else {
      spool_.emplace();
    }
  }

  std::size_t format(const Slice& slice, Bytes& out) const override {
    const Record record = record_for(slice);
    const std::size_t fixed_piles = record.count(RecordItem::pile);
    return write_positions(slice, out, [&](std::size_t /*i*/, const auto& position) {
      if (fixed_piles != 0 && fixed_piles != position.piles.size()) {
        refuse(record, "cannot hold " + counted(position.piles.size(), "pile"));
      }
      const std::size_t begin = out.size();
      append_record(record, position, out);
      check_readable(view(out).substr(begin));
    });
  }

  void write(const Slice& slice, std::string_view formatted) override {
    games_ += slice.run.games;
    last_rule_ = slice.segment.game;
    if (!spool_) return emit(formatted);
    append(unspooled_, formatted);
    if (unspooled_.size() < kEnoughOutput) return;
    write_all(spool_->descriptor(), view(unspooled_), spool_->path());
    unspooled_.clear();
  }

 private:
  void conclude() override {
    if (spool_) unspool(*spool_);
    if (shape_.layout == Layout::zero) {
      const Record record = Record::of(*last_rule_, shape_.layout, shape_.record);
      const std::vector<Pile> zeros(record.count(RecordItem::pile));
      Bytes mark;
      append_record(record, Position{zeros, 0, {}}, mark);
      emit(view(mark));
    }
  }

  [[noreturn]] void refuse(const Record& record, const std::string& what) const {
    throw GameError(str::format("the record '{}' {}; {} gives another", record.to_string(), what,
                                shape_.record_flag));
  }

  [[nodiscard]] Record record_for(const Slice& slice) const {
    try {
      Record record = Record::of(slice.game(), shape_.layout, shape_.record);
      if (record.has(RecordItem::limit) != (slice.run.limits != nullptr)) {
        refuse(record, record.has(RecordItem::limit) ? "needs a limit" : "would drop the limit");
      }
      return record;
    } catch (const Error& error) {
      throw GameError(error.what());
    }
  }

  template <class T>
  static void append_item(RecordItem item, const BasicPosition<T>& position, std::size_t& next_pile,
                          Bytes& out) {
    switch (item) {
      case RecordItem::n:
        return append_number(out, position.piles.size());
      case RecordItem::piles:
        return append_numbers(out, position.piles, ' ');
      case RecordItem::pile:
        return append_number(out, position.piles[next_pile++]);
      case RecordItem::limit:
        return append_number(out, position.limit);
      case RecordItem::set_size:
        return append_number(out, position.set.size());
      case RecordItem::set:
        return append_numbers(out, position.set, ' ');
      case RecordItem::skip:
        return append(out, '0');
    }
  }

  template <class T>
  void append_record(const Record& record, const BasicPosition<T>& position, Bytes& out) const {
    const std::size_t begin = out.size();
    std::size_t next_pile = 0;
    for (std::size_t i = 0, last = 0; i < record.items().size(); ++i) {
      const RecordItem item = record.items()[i];
      if ((item == RecordItem::piles && position.piles.empty()) ||
          (item == RecordItem::set && position.set.empty()))
        continue;
      if (out.size() > begin)
        append(out, record.breaks_between(last, i, shape_.layout) ? '\n' : ' ');
      last = i;
      append_item(item, position, next_pile, out);
    }
    append(out, '\n');
  }

  void check_readable(std::string_view text) const {
    if (text == "\n") throw GameError("a game without piles would be a blank line in this layout");
    if (shape_.layout == Layout::zero && text.find_first_not_of("0 \n") == std::string_view::npos) {
      throw GameError("this game would read as the end mark of the layout zero");
    }
  }

  void unspool(const TemporaryFile& spool) {
    emit(str::format("{}\n", games_));
    Input spooled(open_file(spool.path()));
    while (spooled.fill()) {
      emit(spooled.window());
      spooled.consume(spooled.window().size());
    }
    spooled.throw_if_failed();
    emit(view(unspooled_));
  }

  GameShape shape_;
  GamePointer last_rule_;
  // Holds the games until the end if their count must be written first but is not yet known.
  std::optional<TemporaryFile> spool_;
  Bytes unspooled_;
  std::uint64_t games_ = 0;
};

}  // namespace

std::unique_ptr<GameWriter> make_text_games(std::unique_ptr<Sink> sink, const GameShape& shape) {
  return std::make_unique<TextGames>(std::move(sink), shape);
}

}  // namespace nimsum
