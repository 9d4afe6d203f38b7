// Sinks that receive rows as JSON Lines, and write them unchanged or as one JSON array.
#include "io/base/lines.h"
#include "io/formats/json/json_format.h"

namespace nimsum {
namespace {

void append_elements(std::string_view rows, Bytes& out) {
  while (!rows.empty()) {
    append(out, ",\n");
    append(out, take_line(rows));
  }
}

class JsonArrayConverter final : public RowConverter {
 public:
  explicit JsonArrayConverter(Sink& out) : out_(out) {}

  bool convert(std::string_view rows, Bytes& out) override {
    append_elements(rows, out);
    return true;
  }
  void write(std::string_view converted) override { out_.write(converted); }

 private:
  Sink& out_;
};

class JsonArrayRows final : public Sink {
 public:
  explicit JsonArrayRows(std::unique_ptr<Sink> out) : out_(std::move(out)) {}

  void write(std::string_view rows) override {
    text_.clear();
    append_elements(rows, text_);
    if (!text_.empty() && !std::exchange(any_rows_, true)) text_[0] = '[';
    out_->write(view(text_));
  }

  std::unique_ptr<RowConverter> make_converter() override {
    return any_rows_ ? std::make_unique<JsonArrayConverter>(*out_) : nullptr;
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
