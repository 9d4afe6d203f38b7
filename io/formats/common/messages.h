// Chat messages, as the logs of models hold them.
#pragma once

#include <optional>

#include "io/base/value.h"

namespace nimsum {

enum class Speakers : std::uint8_t { last_assistant, all };

// The text of a chat message, a list of those or a list of content parts. Nothing stands between
// the parts of a message, and a line break between messages. Thoughts, and parts and messages
// without text, are left out. Nothing if the value is none of these.
std::optional<std::string_view> text_of_messages(Value value, Speakers speakers, Bytes& out);

}  // namespace nimsum
