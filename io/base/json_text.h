// Writing and unescaping JSON values. Ids are held as JSON text, whatever the input and output
// formats are.
#pragma once

#include <string_view>

#include "core/model/types.h"
#include "io/base/bytes.h"
#include "io/base/digits.h"

namespace nimsum {

// Derives from GameError so that it is reported at the location of the game being written.
class NotUtf8 : public GameError {
 public:
  using GameError::GameError;
};

// Throws NotUtf8 unless the text is UTF-8.
void check_fit_for_json(std::string_view text);

// Appends the text as a JSON string. Throws NotUtf8 unless the text is UTF-8.
void append_json_string(Bytes& out, std::string_view text);

// Like `append_json_string`, but accepts invalid UTF-8. Used to store a cell in a batch, because
// the output may turn out to be text or CSV, which allow any bytes.
void append_quoted_bytes(Bytes& out, std::string_view text);

// Converts Python's JSON extensions to standard JSON: NaN becomes null, and infinities become
// strings. The result may point into `scratch`.
std::string_view strict_json(std::string_view json, Bytes& scratch);

// Appends a JSON value from the input as standard JSON on one line. Throws NotUtf8 unless it is
// UTF-8.
void append_json_value(Bytes& out, std::string_view json);

template <class T>
void append_json_numbers(Bytes& out, std::span<const T> numbers) {
  append(out, '[');
  append_numbers(out, numbers, ',');
  append(out, ']');
}

// Returns the unescaped contents of a valid JSON string, or any other scalar unchanged. An unpaired
// surrogate, as found in truncated model replies, becomes U+FFFD. The result may point into
// `scratch`.
std::string_view json_text(std::string_view scalar, Bytes& scratch);

// Consumes the escape sequence at the start of `text`, which must be valid, and writes the decoded
// character to `out`. Returns the end of the output.
char* consume_json_escape(std::string_view& text, char* out);

}  // namespace nimsum
