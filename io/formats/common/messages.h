// Extracts the text from chat messages, as they appear in the logs of language models.
#pragma once

#include <optional>

#include "io/base/value.h"

namespace nimsum {

enum class Speakers : std::uint8_t { last_assistant, all };

// Returns the text of a chat message, a list of messages or a list of content parts, or nothing for
// any other value. The text is stored in `out`. A message's parts are concatenated, and messages
// are separated by line breaks. The model's reasoning ("thought" parts) and anything without text
// are left out.
std::optional<std::string_view> text_of_messages(Value value, Speakers speakers, Bytes& out);

}  // namespace nimsum
