// Rows that arrive as JSON Lines, written as they are or as one array.
#include "io/base/lines.h"
#include "io/formats/json/json_format.h"

namespace nimsum {
namespace {

class JsonArrayRows final : public Sink {
 public:
  explicit JsonArrayRows(std::unique_ptr<Sink> out) : out_(std::move(out)) {}

  void write(std::string_view rows) override {
    text_.clear();
    while (!rows.empty()) {
      append(text_, std::exchange(any_rows_, true) ? ",\n" : "[\n");
      append(text_, take_line(rows));
    }
    out_->write(view(text_));
  }

  void finish() override {
    out_->write(any_rows_ ? "\n]\n" : "[]\n");
    out_->finish();
  }

 private:
  std::unique_ptr<Sink> out_;
  Bytes text_;
  bool any_rows_ = false;
};

}  // namespace

std::unique_ptr<Sink> make_json_lines_rows(std::unique_ptr<Sink> out,
                                           std::span<const std::string> /*columns*/) {
  return out;
}

std::unique_ptr<Sink> make_json_array_rows(std::unique_ptr<Sink> out,
                                           std::span<const std::string> /*columns*/) {
  return std::make_unique<JsonArrayRows>(std::move(out));
}

}  // namespace nimsum
