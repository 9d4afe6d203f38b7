// One program holds all the fuzz targets, and the variable FUZZ_TARGET names the one to run.
#include "tests/fuzz/fuzz.h"

#include <cstdlib>
#include <map>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum::test;
  static const std::map<std::string_view, void (*)(FuzzInput&)> targets{
      {"answers", fuzz_answers}, {"csv", fuzz_csv},     {"json", fuzz_json},
      {"npy", fuzz_npy},         {"piles", fuzz_piles}, {"text", fuzz_text}};
  const char* name = std::getenv("FUZZ_TARGET");
  FuzzInput input(data, size);
  targets.at(name != nullptr ? name : "")(input);
  return 0;
}
