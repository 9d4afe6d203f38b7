// Reads .piles files. A block's games are solved directly in its payload, at the stored integer
// width.

#include <bit>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/batch/open_game.h"
#include "io/formats/piles/piles_format.h"
#include "io/formats/piles/piles_layout.h"
#include "io/stream/mapping.h"

namespace nimsum {
namespace {

using piles::BlockHeader;

struct PilesBlock {
  BlockHeader header{};
  BlockBytes payload;
  Location location;
  bool ends_game = false;  // it holds the last part of a game that began earlier
  std::string error;
};

// Splits the input into blocks, and validates file headers, block headers and end marks. The input
// may hold several files in a row. Throws Error.
class BlockSource {
 public:
  explicit BlockSource(Input& input) : input_(input) {}

  // Reads the next block of games. Returns false if the input ends after a complete file.
  bool next(PilesBlock& block) try {
    while (true) {
      block.location = Location::byte(input_.offset());
      if (!inside_file_) {
        if (any_file_ && input_.peek(1).empty() && !input_.error()) return false;
        read_file_header();
      } else if (read_block(block)) {
        return true;
      }
    }
  } catch (const BadRecord&) {
    input_.check();  // if the file changed while it was read, report that instead
    throw;
  }

 private:
  void read_exactly(Bytes& out, std::size_t size) {
    out.clear();
    input_.read_all(out, size);
    if (out.size() == size) return;
    const auto& error = input_.error();
    throw BadRecord(error ? error->cause : "the .piles file is cut off");
  }

  void read_payload(BlockBytes& out, std::size_t size) {
    out.clear();
    out.mapped = input_.map(size);
    return out.mapped.empty() ? read_exactly(out.copy, size) : input_.skip(size);
  }

  // Copies the header instead of mapping it. Touching the mapping here would move the block's page
  // faults into this ordered step.
  template <class Header>
  Header read_header() {
    input_.read_at(input_.offset(), sizeof(Header) + 1, header_);
    if (header_.size() > sizeof(Header)) {
      input_.skip(sizeof(Header));
    } else {
      read_exactly(header_, sizeof(Header));
    }
    return load<Header>(header_.data());
  }

  void read_file_header() {
    const auto header = read_header<piles::FileHeader>();
    if (!view(header_).starts_with(piles::kMagic)) {
      throw BadRecord(any_file_ ? "something other than a .piles file follows the end mark"
                                : "not a .piles file, or a damaged one");
    }
    if (header.version > piles::kVersion) {
      throw BadRecord(str::format(
          "the .piles file {} format version {}, newer than the {} that this nimsum reads",
          header.check == checksum_of(header) ? "has" : "is damaged, or has", header.version,
          piles::kVersion));
    }
    if (header.version == 0 || header.check != checksum_of(header)) {
      throw BadRecord("the .piles header is damaged");
    }
    inside_file_ = any_file_ = true;
    blocks_ = 0;
  }

  // Returns false if the block is an end mark.
  bool read_block(PilesBlock& block) {
    const BlockHeader& header = block.header = read_header<BlockHeader>();
    if (header.check != checksum_of(header, blocks_++)) {
      throw BadRecord("a block header is damaged, or a block is missing");
    }
    block.ends_game = std::exchange(inside_game_, header.has(piles::kContinues));
    if (header.kind == piles::Kind::end && !block.ends_game && !inside_game_) {
      inside_file_ = false;
      return false;
    }
    if (!is_valid(header) || ((block.ends_game || inside_game_) && header.games != 1)) {
      throw BadRecord("a block header is not valid");
    }
    read_payload(block.payload, piles::Sections(header).end);
    return true;
  }

  static bool is_valid(const BlockHeader& header) {
    constexpr std::uint32_t kMostGames = 1U << 20;
    return header.kind == piles::Kind::games && std::has_single_bit(header.width) &&
           header.width <= 8 && header.flags <= piles::kAllFlags && header.reserved == 0 &&
           header.games > 0 && header.games <= kMostGames &&
           (header.has(piles::kCounts) || header.piles % header.games == 0) &&
           (header.has(piles::kSets) || header.members == 0) &&
           piles::Sections(header).end <= piles::kLargestPayload;
  }

  Input& input_;
  Bytes header_;
  bool any_file_ = false;
  bool inside_file_ = false;
  bool inside_game_ = false;
  std::uint64_t blocks_ = 0;
};

// The state that the decoders of one input share, including a game that spans blocks.
struct PilesReading {
  Input& input;
  const ReadOptions& options;
  BlockSource source{input};
  OpenGame open_game{options.tuning.simd, options.limits.piles};
  GamePointer open_rule;
  Location open_location;
};

class PilesDecoder final : public Decoder {
 public:
  explicit PilesDecoder(PilesReading& reader) : reader_(reader) {}

  bool cut(std::uint64_t /*end*/) override {
    filled_ = false;
    attempt([this] { filled_ = reader_.source.next(block_); });
    return filled_;
  }

  void decode(Batch& /*batch*/) override {
    if (filled_) attempt([this] { decode_payload(); });
  }

  void frame(Batch& batch) override {
    if (filled_ && block_.error.empty()) attempt([&] { add_to(batch); });
    if (!block_.error.empty()) batch.add_error({block_.error}, block_.location);
  }

  void release() override { block_.payload.mapped = {}; }

  Location locate(Origin /*origin*/) override { return block_.location; }

 private:
  template <class Step>
  void attempt(Step step) {
    try {
      step();
    } catch (const Error& error) {
      block_.error = error.what();
    }
  }

  template <class T>
  [[nodiscard]] std::span<const T> section(std::size_t offset, std::size_t count) const {
    return {reinterpret_cast<const T*>(block_.payload.text().data() + offset), count};
  }

  [[nodiscard]] Numbers piles_at(std::size_t offset) const {
    const BlockHeader& header = block_.header;
    if (header.width == 1) return section<std::uint8_t>(offset, header.piles);
    if (header.width == 2) return section<std::uint16_t>(offset, header.piles);
    if (header.width == 4) return section<std::uint32_t>(offset, header.piles);
    return section<std::uint64_t>(offset, header.piles);
  }

  // Turns the counts at `offset` into extents, which must add up to `total`.
  const Extent* extents_at(std::size_t offset, std::uint32_t total, Buffer<Extent>& extents) const {
    extents.resize(block_.header.games);
    Extent* out = extents.data();
    std::uint64_t start = 0;
    for (const std::uint32_t count : section<std::uint32_t>(offset, block_.header.games)) {
      *out++ = {static_cast<std::uint32_t>(start), count};
      start += count;
    }
    if (start != total) throw BadRecord("the counts in a block do not add up");
    return extents.data();
  }

  void decode_payload() {
    const BlockHeader& header = block_.header;
    const piles::Sections at(header);
    // A mapped file can change, and solvers need stable piles, so the payload is copied. A part of
    // a giant game may stay mapped, since its piles are only copied or added to a digest.
    const bool aligned = reinterpret_cast<std::uintptr_t>(block_.payload.text().data()) % 8 == 0;
    if (!header.has(piles::kContinues) || !aligned) block_.payload.make_copy();
    const std::string_view payload = block_.payload.text();
    const std::string name(payload.substr(0, header.name_size));
    const bool whole = piles::checksum_of(payload) == header.payload_check;
    // If the payload stays mapped, `add_to` checks for a changed file after using it.
    if (!whole || block_.payload.mapped.empty()) reader_.input.check(block_.payload.mapped);
    if (!whole) throw BadRecord("a block is damaged: its checksum does not match");
    game_ = reader_.options.rules->find({name, header.has(piles::kMisere)});
    const std::uint32_t each = header.piles / header.games;
    run_ = {piles_at(at.piles), header.games, nullptr, {0, each}, each};
    if (header.has(piles::kCounts)) run_.extents = extents_at(at.counts, header.piles, extents_);
    if (header.has(piles::kLimits)) run_.limits = section<Pile>(at.limits, header.games).data();
    if (header.has(piles::kSets)) run_.sets = extents_at(at.set_sizes, header.members, sets_);
    run_.members = section<Pile>(at.members, header.members).data();
    bits_.reset();
    if (header.has(piles::kContinues) && may_digest())
      bits_ = fold_piles(reader_.options.tuning.simd, run_.numbers);
  }

  [[nodiscard]] bool may_digest() const {
    return reader_.options.requested.digest && game_->capabilities().digest;
  }

  void add_to(Batch& batch) {
    const bool continues = block_.header.has(piles::kContinues);
    if (!continues && !block_.ends_game) return batch.borrow(game_, run_, block_.location);
    OpenGame& game = reader_.open_game;
    if (!block_.ends_game) {
      game.start(may_digest());
      reader_.open_rule = game_;
      reader_.open_location = block_.location;
    } else if (full_name(*game_) != full_name(*reader_.open_rule)) {
      throw BadRecord("the parts of a game name different rules");
    }
    game.add_piles(run_.numbers, bits_);
    game.add_members(run_.set(0));
    if (continues) return reader_.input.check(block_.payload.mapped);
    Extras extras;
    if (run_.limits != nullptr) extras.limit = run_.limits[0];
    if (run_.sets != nullptr || !game.members().empty()) extras.set = game.members();
    game.close(batch, game_, extras, reader_.open_location);
  }

  PilesReading& reader_;
  PilesBlock block_;
  bool filled_ = false;
  GamePointer game_;
  Run run_;
  std::optional<FoldedBits> bits_;  // the XOR and OR of the piles, for the digest of a giant game
  Buffer<Extent> extents_;
  Buffer<Extent> sets_;
};

struct PilesDialect final : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const override {
    return std::make_unique<SharingReader<PilesReading, PilesDecoder>>(input, options);
  }
};

// A magic number that is truncated or has one wrong byte also matches, so that the error reports a
// damaged .piles file.
bool has_magic(Head& head) {
  const std::string_view magic = piles::kMagic;
  for (std::size_t at = 0, wrong = 0; at < magic.size(); ++at) {
    const std::string_view bytes = head.first(at + 1);
    if (bytes.size() == at) return at > 0 && wrong == 0;
    if (bytes[at] != magic[at] && ++wrong > 1) return false;
  }
  return true;
}

}  // namespace

std::unique_ptr<Dialect> sniff_piles(const Probe& probe) {
  const bool piles = probe.wanted == Evidence::magic && (probe.forced() || has_magic(probe.head));
  return piles ? std::make_unique<PilesDialect>() : nullptr;
}

}  // namespace nimsum
