#pragma once

#include <string>
#include <vector>

#include "io/batch/kept_column.h"

namespace nimsum {

// Appends the fields that --keep copies to a JSON object that is still open.
class KeptMembers {
 public:
  // A field with one of our own names is left out.
  explicit KeptMembers(std::vector<std::string_view> ours = {}) : ours_(std::move(ours)) {}

  // Each name is written once in an object, so the fields that are added first win.
  void begin_object(bool has_id);
  void append(const KeptColumn& column, std::size_t game, Bytes& out);

 private:
  std::vector<std::string_view> ours_;
  std::vector<std::string_view> written_;
};

}  // namespace nimsum
