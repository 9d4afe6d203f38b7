// Charts of coloured cells, as SVG.
#pragma once

#include <string>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

// The whole numbers from `first` to `last`, shared out among at most `most_cells` cells.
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
  // How far along it a number's own stretch begins, from 0 to 1.
  [[nodiscard]] double share_of(Uint128 number) const {
    return static_cast<double>(number - first) / static_cast<double>(count());
  }
};

// One chart. Its size depends on its cells, and not on how many numbers they stand for.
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
  std::vector<Band> bands;                // behind the marks
  bool fills_cells = false;               // otherwise the marks are thin
};

struct LegendEntry {
  std::string_view colour;
  std::string text;
};

inline constexpr double kChartWidth = 600;

// The charts, one below the other. The title may be any bytes.
std::string as_svg(std::string_view title, std::span<const Chart> charts,
                   std::span<const LegendEntry> legend);

}  // namespace nimsum
