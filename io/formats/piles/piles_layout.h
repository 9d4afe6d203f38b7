// The byte layout of a .piles file, as specified in docs/piles-format.md.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace nimsum::piles {

inline constexpr std::string_view kMagic{"\x89PILES\x00\xFF", 8};
inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::size_t kLargestPayload = std::size_t{16} << 20;

// These 16 bytes keep their meaning in every version.
struct FileHeader {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t check;
};

enum class Kind : std::uint8_t { games = 1, end = 2 };

enum Flag : std::uint8_t {
  kMisere = 1,
  kCounts = 2,     // each game has its own pile count; otherwise all have the same count
  kLimits = 4,     // each game has a limit
  kSets = 8,       // each game has a set
  kContinues = 16  // the block holds a part of one game, and the next block has more of it
};
inline constexpr std::uint8_t kAllFlags = 31;

struct BlockHeader {
  Kind kind;
  std::uint8_t width;
  std::uint8_t flags;
  std::uint8_t reserved;
  std::uint32_t name_size;
  std::uint32_t games;
  std::uint32_t piles;
  std::uint32_t members;
  std::uint32_t check;
  std::uint64_t payload_check;

  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
};
static_assert(sizeof(FileHeader) == 16 && sizeof(BlockHeader) == 32);

constexpr std::size_t padded(std::size_t size) { return (size + 7) / 8 * 8; }

// The offsets of the sections in a block's payload. The rule's name is at offset 0.
struct Sections {
  explicit Sections(const BlockHeader& header)
      : counts(padded(header.name_size)),
        limits(counts + (header.has(kCounts) ? padded(std::size_t{4} * header.games) : 0)),
        set_sizes(limits + (header.has(kLimits) ? std::size_t{8} * header.games : 0)),
        members(set_sizes + (header.has(kSets) ? padded(std::size_t{4} * header.games) : 0)),
        piles(members + std::size_t{8} * header.members),
        end(piles + padded(std::size_t{header.width} * header.piles)) {}

  std::size_t counts, limits, set_sizes, members, piles, end;
};

std::uint32_t checksum_of(const FileHeader& header);
// The checksum is seeded with the block's index in its file, so it detects a block that was lost,
// repeated or moved.
std::uint32_t checksum_of(BlockHeader header, std::uint64_t number);
std::uint64_t checksum_of(std::string_view payload);

template <class Header>
std::string_view bytes_of(const Header& header) {
  return {reinterpret_cast<const char*>(&header), sizeof header};
}

}  // namespace nimsum::piles
