#include "io/answers/replies/reply_parts.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }

// Returns the offset of the quote that closes the string at `at`, or text.size() if there is none.
std::size_t closing_quote(std::string_view text, std::size_t at) {
  const char quote = text[at];
  for (++at; at < text.size() && text[at] != quote;) at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

// Whether the brace opens an object. A key must follow it, which rules out LaTeX groups and sets.
bool opens_object(std::string_view text, std::size_t brace) {
  constexpr std::size_t kLongestKey = 64;
  std::string_view inside = text.substr(brace + 1, kLongestKey);
  inside.remove_prefix(leading_space(inside));
  if (!inside.empty() && is_quote(inside[0]))
    return trimmed(inside.substr(std::min(closing_quote(inside, 0) + 1, inside.size())))
               .starts_with(':') ||
           brace == 0;
  const auto* key_end = std::ranges::find_if_not(inside, is_letter);
  const bool after_command = brace > 0 && (is_letter(text[brace - 1]) || text[brace - 1] == '\\');
  return !after_command && key_end != inside.begin() && key_end != inside.end() && *key_end == ':';
}

std::size_t object_end(std::string_view text, std::size_t at) {
  for (std::size_t depth = 0; at < text.size(); ++at) {
    if (is_quote(text[at])) {
      at = closing_quote(text, at);
    } else if (text[at] == '{') {
      ++depth;
    } else if (text[at] == '}' && --depth == 0) {
      return at + 1;
    }
  }
  return std::string_view::npos;
}

// Whether the text after an object is only closing punctuation or a tag, or begins with a code
// fence.
bool ends_answer(std::string_view rest) {
  rest = trimmed(rest);
  const bool closing_tag = rest.starts_with("</") && rest.find('>') == rest.size() - 1;
  return rest.starts_with("```") || closing_tag ||
         rest.find_first_not_of(".`*$} \n") == std::string_view::npos;
}

}  // namespace

QuotedObject find_object(std::string_view reply) {
  using enum QuotedObject::Kind;
  reply = trimmed(reply);
  if (reply.starts_with('[') && reply.ends_with(']') && is_quote(trimmed(reply.substr(1))[0]))
    return {list, reply};
  QuotedObject last;
  std::size_t end = 0;
  for (std::size_t at = 0; (at = reply.find('{', at)) != std::string_view::npos;) {
    if (!opens_object(reply, at)) {
      ++at;
      continue;
    }
    end = object_end(reply, at);
    if (end == std::string_view::npos) return {unclosed, reply.substr(at)};
    if (!last.text.empty()) last.earlier.push_back(last.text);
    last.text = reply.substr(at, end - at);
    at = end;
  }
  if (last.text.empty()) return {};
  const std::string_view rest = trimmed(reply.substr(end));
  const bool has_own_lines =
      (last.text.data() == reply.data() || reply[end - last.text.size() - 1] == '\n') &&
      (reply.substr(end).starts_with('\n') || reply.substr(end).starts_with("\r\n"));
  last.kind = rest.starts_with(']') ? list : has_own_lines || ends_answer(rest) ? answer : mention;
  if (has_own_lines || rest.starts_with("```"))
    last.rest = trimmed(rest.substr(rest.starts_with("```") ? 3 : 0));
  return last;
}

void append_as_json(Bytes& out, std::string_view object) {
  for (std::size_t at = 0; at < object.size(); ++at) {
    if (object.substr(at).starts_with("None")) {
      append(out, "null");
      at += 3;
    } else if (!is_quote(object[at])) {
      append(out, object[at] == 'T' || object[at] == 'F' ? lower(object[at]) : object[at]);
    } else {
      append(out, '"');
      for (const std::size_t end = closing_quote(object, at); ++at < end;) {
        const bool escape = object[at] == '\\' && at + 1 < end;
        if (escape) ++at;
        if (object[at] == '"' || (escape && object[at] != '\'')) append(out, '\\');
        append(out, object[at]);
      }
      append(out, '"');
    }
  }
}

}  // namespace nimsum
