#pragma once

#include "io/formats/contract/result_writer.h"
#include "io/formats/json/kept_members.h"

namespace nimsum {

class JsonResults final : public ResultWriter {
 public:
  // An object on each line, and perhaps an array around them.
  explicit JsonResults(const ResultShape& shape, bool array = false);

  [[nodiscard]] Envelope envelope() const override;

  std::size_t write(Solution& solution, Bytes& out) override;
  void write_error(const Batch& batch, std::size_t game, std::string_view cause,
                   Bytes& out) override;

  // One result, with nothing around it.
  void append_object(Solution& solution, std::size_t i, Bytes& out) const;
  // The members that say which game it is, behind the opening brace.
  void open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const;

  // The same for a bad record, with its `error`.
  void open_error(const Batch& batch, std::size_t game, std::string_view cause, Bytes& out) const;

  // It has a part.
  void append_move(Move move, Bytes& out) const;

 private:
  void append_members(Solution& solution, std::size_t i, Bytes& out) const;
  void close_row(const Batch& batch, std::size_t game, bool is_error, Bytes& out);
  void append_cell(const Cell& cell, const Slice& slice, Bytes& out) const;
  void append_game(const GamePointer& game, Bytes& out) const;

  void append_moves(const MoveList& moves, Bytes& out) const;

  const Style& style_;
  std::string_view before_row_;
  Bytes opening_;
  std::vector<std::pair<const Column*, Bytes>>
      members_;  // behind the verdict, with the text of their keys
  bool always_id_ = false;
  std::optional<KeptMembers> kept_;
  mutable GamePointer last_game_;
  mutable Bytes spelled_game_;
};

}  // namespace nimsum
