// Sherlock's game with an odd number of piles, from JSON Lines: the loop of simdjson's manual, over
// a mapped file, with the parser's own second thread or without. The arguments are
// `threaded|alone FILE`.
#include <simdjson.h>

#include "bench/rivals/contest_io.h"

int main(int /*argc*/, char** argv) try {
  const std::string_view text = rival::map_file(argv[2]);
  rival::Verdicts out("Watson\n", "Sherlock\n");
  simdjson::ondemand::parser parser;
  parser.threaded = std::string_view(argv[1]) == "threaded";
  // Alone, it gains from a batch that stays in the cache.
  const std::size_t batch = parser.threaded ? simdjson::dom::DEFAULT_BATCH_SIZE : 1 << 17;
  simdjson::ondemand::document_stream games = parser.iterate_many(text.data(), text.size(), batch);
  for (auto game : games) {
    std::uint64_t sum = 0;
    for (const std::uint64_t size : game["piles"].get_array()) sum ^= size;
    out.append(sum != 0);
  }
} catch (const simdjson::simdjson_error&) {
  return 1;
}
