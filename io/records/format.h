#pragma once

#include "io/records/answer_file.h"
#include "io/records/dialect.h"
#include "io/records/game_writer.h"
#include "io/records/result_writer.h"

namespace nimsum {

// What a format can say of a game. Each includes the one before.
enum class Holds : std::uint8_t { numbers, rules, fields };

// One row of the table in io/open/formats.cpp. What a format cannot do is null.
struct Format {
  std::string_view name;
  Holds holds = Holds::numbers;
  Sniffer sniff = nullptr;
  std::unique_ptr<AnswerFile> (*read_answers)(Input&, const Dialect&, const ReadOptions&,
                                              const AnswerStyle&) = nullptr;
  std::unique_ptr<GameWriter> (*write_games)(std::unique_ptr<Sink>, const GameShape&) = nullptr;
  std::unique_ptr<ResultWriter> (*write_results)(const ResultShape&) = nullptr;
};

}  // namespace nimsum
