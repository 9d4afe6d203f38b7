#include "io/answers/replies/thoughts.h"

#include "io/base/ascii.h"

namespace nimsum {
namespace {

// 0 if the text begins with none.
std::size_t thought_tag_length(std::string_view text) {
  for (const std::string_view tag : {"<think>", "</think>", "<thinking>", "</thinking>"}) {
    if (equal_ignoring_case(text.substr(0, tag.size()), tag)) return tag.size();
  }
  return 0;
}

}  // namespace

std::optional<std::string_view> without_thoughts(std::string_view reply, Bytes& scratch) {
  scratch.clear();
  std::size_t spoken = 0;  // where the text outside the blocks goes on
  bool thinking = false;
  for (std::size_t at = 0; (at = reply.find('<', at)) != std::string_view::npos; ++at) {
    const std::size_t length = thought_tag_length(reply.substr(at));
    if (length == 0) continue;
    const bool closes = reply[at + 1] == '/';
    if (closes && !thinking) scratch.clear();
    if (!closes && !thinking && at > spoken) {
      append(scratch, reply.substr(spoken, at - spoken));
      append(scratch, '\n');
    }
    thinking = !closes;
    spoken = at + length;
  }
  if (thinking) return std::nullopt;
  if (scratch.empty()) return reply.substr(spoken);
  append(scratch, reply.substr(spoken));
  return view(scratch);
}

}  // namespace nimsum
