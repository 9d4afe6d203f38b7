// Renders charts of coloured cells as SVG.
#pragma once

#include <string>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

// An axis over the integers from `first` to `last`, divided evenly among at most `most_cells`
// cells.
struct Axis {
  std::string_view label;
  Uint128 first = 0;
  Uint128 last = 0;
  std::size_t most_cells = 0;

  [[nodiscard]] Uint128 count() const { return last - first + 1; }
  [[nodiscard]] std::size_t cells() const {
    return static_cast<std::size_t>(std::min<Uint128>(count(), most_cells));
  }
  [[nodiscard]] std::size_t cell_of(Uint128 number) const {
    return static_cast<std::size_t>((number - first) * cells() / count());
  }
  // Returns where the interval for `number` begins, as a fraction of the axis from 0 to 1.
  [[nodiscard]] double fraction_of(Uint128 number) const {
    return static_cast<double>(number - first) / static_cast<double>(count());
  }
};

// A grid of coloured cells. Its memory use depends on the number of cells, not on the range of
// numbers that they cover.
struct Chart {
  struct Band {
    Uint128 first;
    Uint128 end;
    std::string_view colour;
  };

  Chart(Axis across, Axis up, double pixels_high)
      : x(across), y(up), height(pixels_high), colours(x.cells() * y.cells()) {}

  std::string_view& cell(Uint128 across, Uint128 up) {
    return colours[y.cell_of(up) * x.cells() + x.cell_of(across)];
  }

  Axis x;
  Axis y;
  double height;
  std::vector<std::string_view> colours;  // row by row from the bottom; empty for no mark
  std::vector<Band> bands;                // shaded ranges of x, drawn underneath the marks
  bool fills_cells = false;               // if false, each mark is a thin horizontal stroke
};

struct LegendEntry {
  std::string_view colour;
  std::string text;
};

inline constexpr double kChartWidth = 600;

// Returns an SVG document with the charts stacked vertically. `title` may hold any bytes.
std::string as_svg(std::string_view title, std::span<const Chart> charts,
                   std::span<const LegendEntry> legend);

}  // namespace nimsum
