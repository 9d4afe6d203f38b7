#include "io/records/kept_fields.h"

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
    put_json_string(json_, value.text(text_));
    return view(json_);
  }
  // Python writes NaN and Infinity, which are no JSON.
  const std::string_view raw = value.raw();
  const ValueNode* root = value.node();
  std::size_t done = 0;
  for (const ValueNode& node : std::span(root, root != nullptr ? root->span : 0)) {
    const std::size_t begin = node.offset - root->offset;
    const std::string_view word = raw.substr(begin, node.length);
    if (!word.ends_with('N') && !word.ends_with('y')) continue;
    put(json_, raw.substr(done, begin - done));
    node.kind == ValueKind::null ? put(json_, "null") : put_json_string(json_, word);
    done = begin + node.length;
  }
  if (done == 0) return raw;
  put(json_, raw.substr(done));
  return view(json_);
}

}  // namespace nimsum
