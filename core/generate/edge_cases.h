#pragma once

#include "core/generate/generator.h"

namespace nimsum {

// A position of a kind that trips solutions up, or null if none with that verdict turns up. It
// lasts until the generator's next.
OwnedPosition* draw_edge_case(Generator& generator, std::optional<Verdict> wanted);

}  // namespace nimsum
