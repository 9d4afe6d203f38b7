#pragma once

#include <string_view>
#include <vector>

#include "io/batch/field_columns.h"

namespace nimsum {

// Appends the fields that are kept from the input to an output object that is still open.
class KeptMembers {
 public:
  // `own_keys` lists the keys that the caller writes itself. Fields with those names are left out.
  explicit KeptMembers(std::vector<std::string_view> own_keys = {})
      : own_keys_(std::move(own_keys)) {}

  // Starts a new object. If a name then occurs twice, only its first field is written. With
  // `is_error`, fields that are not UTF-8 are left out, since they may have caused the error.
  void begin_object(bool has_id, bool is_error);
  void append(const MemberColumn& column, std::size_t game, Bytes& out);

 private:
  std::vector<std::string_view> own_keys_;
  std::vector<std::string_view> written_;
  bool is_error_ = false;
};

}  // namespace nimsum
