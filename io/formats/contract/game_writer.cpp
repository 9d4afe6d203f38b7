#include "io/formats/contract/game_writer.h"

#include "io/base/error.h"

namespace nimsum {

void GameWriter::emit(std::string_view bytes) {
  append(waiting_, bytes);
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

}  // namespace nimsum
