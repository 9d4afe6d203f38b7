// The parts of JSON detection that do not depend on what the records hold.
#pragma once

#include <string_view>

#include "io/formats/json/json_format.h"

namespace nimsum {

// Returns the text after `part`, from its first visible character to the end of that line.
std::string_view visible_after(Head& head, std::string_view part);

// Detects the layout of the JSON that begins at the probed line, which must not be blank. Throws
// BadRecord if `check_wrapper` rejects the object around the records.
void find_json_layout(const Probe& probe, JsonDialect& dialect);

// Throws BadData if the user named the array of records and `find_json_layout` did not find it.
void check_records_found(const Probe& probe, const JsonDialect& dialect);

}  // namespace nimsum
