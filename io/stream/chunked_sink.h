// Encodes an output on all threads. It is cut into pieces at places that depend on its bytes alone,
// so the result is the same on any number of threads.
#pragma once

#include <memory>
#include <string_view>

#include "io/base/thread_pool.h"
#include "io/stream/sink.h"

namespace nimsum {

struct ChunkOptions {
  std::size_t size;
  bool whole_lines = false;  // a piece goes on to the end of its last line
  std::size_t history = 0;   // how many of the bytes before it an encoder sees
};

// Encodes one piece, and is then used for a later one.
class ChunkEncoder {
 public:
  virtual ~ChunkEncoder() = default;

  // Runs in parallel. Only the last piece may be empty. The piece lasts until it is written.
  virtual void encode(std::string_view history, std::string_view chunk, bool last) = 0;
  // Writes the result, in the order of the pieces.
  virtual void write() = 0;
};

class StreamEncoder {
 public:
  virtual ~StreamEncoder() = default;

  [[nodiscard]] virtual ChunkOptions shape() const = 0;
  virtual std::unique_ptr<ChunkEncoder> make_chunk_encoder() = 0;
  // Follows the last piece, and finishes the sink that the pieces went to.
  virtual void finish() = 0;
  [[nodiscard]] virtual bool is_terminal() const = 0;
};

// The pool outlives the sink, and starts its helpers once a piece is full.
std::unique_ptr<Sink> make_chunked_sink(std::unique_ptr<StreamEncoder> encoder, ThreadPool& pool);

}  // namespace nimsum
