#pragma once

#include <string_view>
#include <vector>

#include "io/batch/field_columns.h"

namespace nimsum {

// Appends the fields that --keep copies to a JSON object that is still open.
class KeptMembers {
 public:
  // A field with one of our own names is left out.
  explicit KeptMembers(std::vector<std::string_view> ours = {}) : ours_(std::move(ours)) {}

  // Each name is written once in an object, so the fields that are added first win. The row of
  // an error leaves out fields that are not UTF-8, since those may be its very cause.
  void begin_object(bool has_id, bool is_error);
  void append(const MemberColumn& column, std::size_t game, Bytes& out);

 private:
  std::vector<std::string_view> ours_;
  std::vector<std::string_view> written_;
  bool is_error_ = false;
};

}  // namespace nimsum
