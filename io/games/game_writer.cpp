#include "io/games/game_writer.h"

namespace nimsum {

void GameWriter::emit(std::string_view bytes) {
  put(waiting_, bytes);
  bytes_ += bytes.size();
  if (waiting_.size() >= kEnoughOutput) flush();
}

void GameWriter::flush() {
  sink_->write(view(waiting_));
  waiting_.clear();
}

void GameWriter::finish() {
  conclude();
  flush();
  sink_->finish();
}

std::unique_ptr<GameWriter> make_game_writer(std::unique_ptr<Sink> sink, const GameShape& shape) {
  switch (shape.format) {
    case GameFormat::jsonl:
      return make_json_games(std::move(sink));
    case GameFormat::csv:
      return make_csv_games(std::move(sink), shape);
    case GameFormat::piles:
      if (sink->is_terminal()) {
        throw Error(".piles is binary and is not written to a terminal; give -o FILE or a pipe");
      }
      return make_piles_games(std::move(sink));
    case GameFormat::text:
      break;
  }
  return make_text_games(std::move(sink), shape);
}

}  // namespace nimsum
