// This folder reads and writes every file format. Each format has a subfolder, and implements the
// interfaces in common/. JSON and CSV share the code in records/, and formats of bare numbers share
// the code in numbers/.
//
// This header is the table of all formats. sniffer.h detects which format an input is in, and
// position_writer.h writes generated positions with a format's writer.
#pragma once

#include <span>

#include "io/formats/common/format.h"

namespace nimsum {

// Returns every format, with one entry for each of its names. Text is the first.
std::span<const Format> formats();

// `name` must be the name of an entry in `formats()`.
const Format& format_named(std::string_view name);

inline const Format& text_format() { return formats()[0]; }

}  // namespace nimsum
