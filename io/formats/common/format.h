#pragma once

#include "io/base/thread_pool.h"
#include "io/formats/common/dialect.h"
#include "io/formats/common/game_writer.h"
#include "io/formats/common/result_writer.h"

namespace nimsum {

// What a format can say of a game: its numbers alone, its rule too, or any named fields.
enum class FormatContent : std::uint8_t { numbers, rules, fields };

// How results, and so answers, stand in a format.
enum class RowSyntax : std::uint8_t {
  none,
  templates,  // as --win and --lose spell them
  objects,
  table,  // below one header
};

// One row of the table in io/formats/formats.cpp. What a format cannot write is null.
struct Format {
  std::string_view name;
  FormatContent content;
  RowSyntax rows;
  Sniffer sniff;
  std::unique_ptr<GameWriter> (*write_games)(std::unique_ptr<Sink>, const GameShape&) = nullptr;
  std::unique_ptr<ResultWriter> (*write_results)(const ResultShape&) = nullptr;
  // Converts rows that are written as JSON Lines: reports, episodes and tables of values.
  std::unique_ptr<Sink> (*write_rows)(std::unique_ptr<Sink>,
                                      std::span<const std::string> columns) = nullptr;
  // For a format that is made from what those write. `name` is the output's, for messages.
  std::unique_ptr<Sink> (*convert)(std::unique_ptr<Sink>, std::string name,
                                   ThreadPool& pool) = nullptr;
};

}  // namespace nimsum
