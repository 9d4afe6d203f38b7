#include "io/base/value.h"

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/number.h"

namespace nimsum {

std::string_view Value::unescaped_text(Bytes& scratch) const {
  if (kind_ != ValueKind::cell) return json_text(raw_, scratch);
  scratch.clear();
  for (std::size_t at = 0; at < raw_.size(); at += raw_[at] == '"' ? 2 : 1)
    append(scratch, raw_[at]);
  return view(scratch);
}

std::optional<Value> Value::element(std::string_view index) const {
  const bool from_end = index.starts_with('-');
  std::optional<Pile> wanted = read_digits(index.substr(from_end ? 1 : 0));
  if (!wanted) return std::nullopt;
  if (from_end) {
    Pile size = 0;
    for_each_element([&size](Value /*value*/) { ++size; });
    if (*wanted > size) return std::nullopt;
    wanted = size - *wanted;
  }
  std::optional<Value> found;
  Pile next = 0;
  for_each_element([&](Value value) {
    if (next++ == wanted) found = value;
  });
  return found;
}

[[gnu::flatten]] std::optional<Value> Value::member(std::string_view name) const {
  const ValueNode* found = nullptr;
  Bytes scratch;
  for_each_member([&](Value key, Value value) {
    if (!equal_ignoring_case(key.text(scratch), name)) return;
    if (found != nullptr)
      throw BadRecord(str::format("the key {} is there twice", quote(name)), key.raw().data());
    found = value.node();
  });
  return found != nullptr ? std::optional(inside(found)) : std::nullopt;
}

// A key may itself hold a dot, so the whole path is tried first.
std::optional<Value> Value::find(std::string_view path) const {
  const auto child = [this](std::string_view name) {
    return is_list() ? element(name) : member(name);
  };
  if (const auto whole = child(path)) return whole;
  const std::size_t dot = path.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::optional<Value> step = child(path.substr(0, dot));
  return step ? step->find(path.substr(dot + 1)) : std::nullopt;
}

std::optional<Value> Value::find_present(std::string_view path) const {
  const std::optional<Value> found = find(path);
  return found && found->is_null() ? std::nullopt : found;
}

}  // namespace nimsum
