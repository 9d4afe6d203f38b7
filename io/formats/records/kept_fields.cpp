#include "io/formats/records/kept_fields.h"

#include "io/base/json_text.h"

namespace nimsum {

void FieldKeeper::keep(const Fields& fields, std::size_t game, KeptColumn& column) {
  for (const auto& [source, value] : fields.found) {
    if (source->field != Field::kept) continue;
    if (value.kind() == ValueKind::cell || !source->path.empty()) {
      column.add(game, source->path, as_json(value));
      continue;
    }
    value.for_each_member(
        [&](Value key, Value member) { column.add(game, key.text(name_), as_json(member)); });
  }
}

std::string_view FieldKeeper::as_json(Value value) {
  json_.clear();
  if (value.kind() == ValueKind::cell) {
    append_json_string(json_, value.text(text_));
    return view(json_);
  }
  return strict_json(value.raw(), json_);
}

}  // namespace nimsum
