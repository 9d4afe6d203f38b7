#include "io/formats/contract/messages.h"

#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// Empty unless it is a string.
std::string string_member(Value object, std::string_view name) {
  Bytes scratch;
  const std::optional<Value> member = object.find(name);
  return member && member->kind() == ValueKind::string ? lowered(member->text(scratch)) : "";
}

std::optional<Value> content_of(Value message) {
  if (message.kind() != ValueKind::object || string_member(message, "role").empty())
    return std::nullopt;
  const std::optional<Value> content = message.find("content");
  return content ? content : message.find("parts");
}

// False if it is no content part.
bool append_part(Value part, Bytes& out) {
  std::optional<Value> text = part;
  if (part.kind() == ValueKind::object) {
    const std::string type = string_member(part, "type");
    text = part.find("text");
    if (type.empty() && !text) return false;
    const bool is_text =
        type.empty() || type == "text" || type == "output_text" || type == "input_text";
    if (!is_text || !text || part.find("thought").value_or(Value()).raw() == "true") return true;
  }
  if (text->kind() != ValueKind::string) return false;
  Bytes scratch;
  if (!out.empty()) append(out, '\n');
  append(out, text->text(scratch));
  return true;
}

bool append_content(Value content, Bytes& out) {
  if (!content.is_list()) return content.is_null() || append_part(content, out);
  bool all_parts = true;
  content.for_each_element([&](Value part) { all_parts = append_part(part, out) && all_parts; });
  return all_parts;
}

bool append_message(Value message, Value content, Speakers speakers, Bytes& out) {
  if (speakers == Speakers::all) return append_content(content, out);
  const std::string role = string_member(message, "role");
  if (role != "assistant" && role != "model") return true;
  out.clear();
  return append_content(content, out);
}

bool append_messages(Value list, Speakers speakers, Bytes& out) {
  std::size_t elements = 0;
  std::size_t strings = 0;
  bool good = true;
  list.for_each_element([&](Value element) {
    ++elements;
    strings += element.kind() == ValueKind::string ? 1 : 0;
    const std::optional<Value> content = content_of(element);
    good = good &&
           (content ? append_message(element, *content, speakers, out) : append_part(element, out));
  });
  // Several strings are several replies.
  return good && elements > 0 && (strings == 0 || elements == 1 || speakers == Speakers::all);
}

}  // namespace

std::optional<std::string_view> text_of_messages(Value value, Speakers speakers, Bytes& out) {
  out.clear();
  try {
    const std::optional<Value> content = content_of(value);
    const bool found =
        content ? append_message(value, *content, speakers, out)
                : value.kind() == ValueKind::array && append_messages(value, speakers, out);
    return found ? std::optional(view(out)) : std::nullopt;
  } catch (const BadRecord&) {
    return std::nullopt;  // a key is there twice
  }
}

}  // namespace nimsum
