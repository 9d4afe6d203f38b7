// This folder holds the interfaces that every file format implements, and the code that formats
// share. A Format lists one format's entry points. To read, its Sniffer returns a Dialect
// (dialect.h), which makes a Reader (reader.h). To write, it provides a GameWriter (game_writer.h)
// or a ResultWriter (result_writer.h).
//
// Formats with named fields use fields.h to select values, and extraction.h to find them in free
// text. Formats of bare numbers use record.h to say what each number means.
#pragma once

#include "io/base/thread_pool.h"
#include "io/formats/common/dialect.h"
#include "io/formats/common/game_writer.h"
#include "io/formats/common/result_writer.h"

namespace nimsum {

// How much a format can store about a game: only its numbers, also its rule, or any named fields.
enum class FormatContent : std::uint8_t { numbers, rules, fields };

// How a format represents results, and therefore answers.
enum class RowSyntax : std::uint8_t {
  none,
  templates,  // text that follows the templates for a win and a loss
  objects,
  table,  // rows below one header
};

// One row of the table in io/formats/formats.cpp. A writer is null if the format does not support
// that kind of output.
struct Format {
  std::string_view name;
  FormatContent content;
  RowSyntax rows;
  Sniffer sniff;
  std::unique_ptr<GameWriter> (*write_games)(std::unique_ptr<Sink>, const GameShape&) = nullptr;
  std::unique_ptr<ResultWriter> (*write_results)(const ResultShape&) = nullptr;
  // Returns a sink that converts JSON Lines to this format. Reports, episodes and tables of values
  // are written through it.
  std::unique_ptr<Sink> (*write_rows)(std::unique_ptr<Sink>,
                                      std::span<const std::string> columns) = nullptr;
  // Set if the output of the writers above needs a final conversion, as from JSON Lines to Parquet.
  // Returns the sink that converts it. `name` names the output in messages.
  std::unique_ptr<Sink> (*convert)(std::unique_ptr<Sink>, std::string name,
                                   ThreadPool& pool) = nullptr;
};

}  // namespace nimsum
