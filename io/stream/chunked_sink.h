// Encodes (for example, compresses) an output in parallel. The chunk boundaries depend only on the
// output's bytes, so the result is the same for any number of threads.
#pragma once

#include <memory>
#include <string_view>

#include "io/base/thread_pool.h"
#include "io/stream/sink.h"

namespace nimsum {

struct ChunkOptions {
  std::size_t size;
  bool whole_lines = false;  // extend each chunk to the end of its last line
  std::size_t history = 0;   // how many bytes from before the chunk its encoder receives
};

// Encodes one chunk at a time, and is reused for later chunks.
class ChunkEncoder {
 public:
  virtual ~ChunkEncoder() = default;

  // Runs in parallel with other encoders. Only the last chunk may be empty. `chunk` stays valid
  // until `write` has been called.
  virtual void encode(std::string_view history, std::string_view chunk, bool last) = 0;
  // Writes the encoded chunk. Calls are made in chunk order.
  virtual void write() = 0;
};

// An output encoding, such as gzip. It creates the ChunkEncoders and ends the stream.
class StreamEncoder {
 public:
  virtual ~StreamEncoder() = default;

  [[nodiscard]] virtual ChunkOptions chunk_options() const = 0;
  virtual std::unique_ptr<ChunkEncoder> make_chunk_encoder() = 0;
  // Called after the last chunk is written. Finishes the underlying sink.
  virtual void finish() = 0;
  [[nodiscard]] virtual bool is_terminal() const = 0;
};

// The pool must outlive the sink. Its helper threads are started when the first chunk is full.
std::unique_ptr<Sink> make_chunked_sink(std::unique_ptr<StreamEncoder> encoder, ThreadPool& pool);

}  // namespace nimsum
