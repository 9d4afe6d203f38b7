// Writes .piles files. Blocks are filled in the ordered step, so the output depends only on the
// games and not on how the input was divided.
#include <algorithm>
#include <bit>

#include "io/base/error.h"
#include "io/formats/piles/piles_format.h"
#include "io/formats/piles/piles_layout.h"

namespace nimsum {
namespace {

// The most numbers in a block. A block of 32-bit piles then stays in the L2 cache while a reader
// checks and solves it.
constexpr std::size_t kBlockNumbers = std::size_t{1} << 16;
constexpr std::size_t kLongestName = std::size_t{1} << 20;

// Appends the numbers as type `Stored`, padded with zeros to a multiple of eight bytes.
template <class Stored, class T>
void append_section(Bytes& out, std::span<const T> numbers) {
  const std::size_t size = piles::padded(numbers.size() * sizeof(Stored));
  char* at = out.room(size);
  out.extend_to(at + size);
  std::fill_n(at, size, '\0');
  std::transform(numbers.begin(), numbers.end(), reinterpret_cast<Stored*>(at),
                 [](T number) { return static_cast<Stored>(number); });
}

class PilesGames final : public GameWriter {
 public:
  explicit PilesGames(std::unique_ptr<Sink> out) : GameWriter(std::move(out)) {
    piles::FileHeader header{{}, piles::kVersion, 0};
    piles::kMagic.copy(header.magic.data(), header.magic.size());
    header.check = checksum_of(header);
    emit(piles::bytes_of(header));
  }

  std::size_t format(const Slice& slice, Bytes& /*out*/) const override {
    if (slice.game().capabilities().scripted)
      throw GameError("a .piles file cannot hold the rule of a script");
    if (slice.game().name().size() > kLongestName) throw GameError("the rule's name exceeds 1 MiB");
    return slice.run.games;
  }

  void write(const Slice& slice, std::string_view /*formatted*/) override {
    const auto flags =
        static_cast<std::uint8_t>((slice.game().misere() ? piles::kMisere : 0) |
                                  (slice.run.limits != nullptr ? piles::kLimits : 0) |
                                  (slice.run.sets != nullptr ? piles::kSets : 0));
    if (flags != flags_ || slice.game().name() != name_) end_block();
    flags_ = flags;
    name_ = slice.game().name();
    for_each_position(slice.run, [this](std::size_t /*i*/, auto position) { this->add(position); });
  }

 private:
  void conclude() override {
    end_block();
    payload_.resize(0);
    write_block({.kind = piles::Kind::end});
  }

  template <class T>
  void add(BasicPosition<T> game) {
    const std::size_t size = game.piles.size() + game.set.size();
    if (piles_.size() + members_.size() + size > kBlockNumbers || counts_.size() == kBlockNumbers) {
      end_block();
    }
    for (bool more = true; more;) {
      const auto piles = game.piles.first(std::min(game.piles.size(), kBlockNumbers));
      const auto set = game.set.first(std::min(game.set.size(), kBlockNumbers - piles.size()));
      append_piles(piles);
      if (!set.empty()) members_.append(set);
      counts_.push_back(static_cast<std::uint32_t>(piles.size()));
      set_sizes_.push_back(static_cast<std::uint32_t>(set.size()));
      limits_.push_back(game.limit);
      game.piles = game.piles.subspan(piles.size());
      game.set = game.set.subspan(set.size());
      more = !game.piles.empty() || !game.set.empty();
      if (size > kBlockNumbers) end_block(more);
    }
  }

  // Copies in fixed-size steps, which avoids most branches on a game's length. The last step may
  // overrun, which is safe because both the source and the destination are padded.
  template <class T>
  void append_piles(std::span<const T> piles) {
    constexpr std::size_t kStep = kPadding / sizeof(Pile);
    Pile* end = piles_.room(piles.size());
    for (std::size_t done = 0; done < piles.size(); done += kStep)
      std::copy_n(piles.data() + done, kStep, end + done);
    piles_.extend_to(end + piles.size());
  }

  [[nodiscard]] std::uint8_t narrowest_width() const {
    Pile any = 1;
    for (const Pile size : piles_) any |= size;
    return static_cast<std::uint8_t>(
        std::bit_ceil((static_cast<unsigned>(std::bit_width(any)) + 7) / 8));
  }

  void end_block(bool continues = false) {
    if (counts_.empty()) return;
    const bool ragged =
        std::adjacent_find(counts_.begin(), counts_.end(), std::not_equal_to()) != counts_.end();
    const piles::BlockHeader header{
        .kind = piles::Kind::games,
        .width = narrowest_width(),
        .flags = static_cast<std::uint8_t>(flags_ | (ragged ? piles::kCounts : 0) |
                                           (continues ? piles::kContinues : 0)),
        .name_size = static_cast<std::uint32_t>(name_.size()),
        .games = static_cast<std::uint32_t>(counts_.size()),
        .piles = static_cast<std::uint32_t>(piles_.size()),
        .members = static_cast<std::uint32_t>(members_.size())};
    fill_payload(header);
    write_block(header);
    for (auto* column : {&piles_, &members_, &limits_}) column->clear();
    counts_.clear();
    set_sizes_.clear();
  }

  void fill_payload(const piles::BlockHeader& header) {
    payload_.resize(0);
    append_section<char>(payload_, std::span<const char>(name_));
    if (header.has(piles::kCounts)) append_section<std::uint32_t>(payload_, counts_.span());
    if (header.has(piles::kLimits)) append_section<Pile>(payload_, limits_.span());
    if (header.has(piles::kSets)) append_section<std::uint32_t>(payload_, set_sizes_.span());
    append_section<Pile>(payload_, members_.span());
    if (header.width == 1) append_section<std::uint8_t>(payload_, piles_.span());
    if (header.width == 2) append_section<std::uint16_t>(payload_, piles_.span());
    if (header.width == 4) append_section<std::uint32_t>(payload_, piles_.span());
    if (header.width == 8) append_section<std::uint64_t>(payload_, piles_.span());
  }

  void write_block(piles::BlockHeader header) {
    header.payload_check = piles::checksum_of(view(payload_));
    header.check = checksum_of(header, blocks_++);
    emit(piles::bytes_of(header));
    emit(view(payload_));
  }

  std::string name_;
  std::uint8_t flags_ = 0;
  Buffer<Pile> piles_;
  Buffer<Pile> members_;
  Buffer<Pile> limits_;
  Buffer<std::uint32_t> counts_;
  Buffer<std::uint32_t> set_sizes_;
  Bytes payload_;
  std::uint64_t blocks_ = 0;
};

}  // namespace

std::unique_ptr<GameWriter> make_piles_games(std::unique_ptr<Sink> sink,
                                             const GameShape& /*shape*/) {
  if (sink->is_terminal()) {
    throw Error(".piles is binary and is not written to a terminal; give -o FILE or a pipe");
  }
  return std::make_unique<PilesGames>(std::move(sink));
}

}  // namespace nimsum
