#include "io/formats/text/text_format.h"
#include "io/output/text_formatter.h"

namespace nimsum {
namespace {

class TextResults final : public ResultWriter {
 public:
  explicit TextResults(const ResultShape& shape)
      : formatter_(shape.style, shape.file, TextFormatter::Ending::line, shape.simd) {}

 private:
  ResultFormatter& formatter() override { return formatter_; }

  void append_error(const Batch& /*batch*/, std::size_t /*game*/, std::string_view cause,
                    Bytes& out) override {
    append(out, "error\t");
    append(out, cause);
    append(out, '\n');
  }

  TextFormatter formatter_;
};

}  // namespace

std::unique_ptr<ResultWriter> make_text_results(const ResultShape& shape) {
  return std::make_unique<TextResults>(shape);
}

}  // namespace nimsum
