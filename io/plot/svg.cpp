#include "io/plot/svg.h"

#include <map>

#include "core/base/format.h"
#include "io/base/escape.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr double kLeft = 80;
constexpr double kLegendLeft = kLeft + kChartWidth + 24;
constexpr double kPageWidth = kLegendLeft + 210;

// Escapes `text` as ASCII-only XML, and truncates it if it is long.
std::string as_svg_text(std::string_view text) {
  constexpr std::size_t kLongest = 90;
  std::string shown;
  for (std::size_t count = 0; !text.empty() && count < kLongest; ++count) {
    const auto [code, length] = first_char(text);
    const bool allowed = !is_control(code) && code != 0xFFFE && code != 0xFFFF;
    const bool printable = code < 0x7F && allowed && code != '&' && code != '<' && code != '>';
    shown += printable ? std::string(1, text[0])
                       : str::format("&#{};", std::uint32_t{allowed ? code : kReplacementChar});
    text.remove_prefix(length);
  }
  return text.empty() ? shown : shown + "...";
}

std::string svg_text(double x, double y, std::string_view text, std::string_view attributes) {
  return str::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes,
                     as_svg_text(text));
}

std::string svg_box(double x, double y, double width, double height, std::string_view colour) {
  return str::format("<rect x='{:.2f}' y='{:.2f}' width='{:.2f}' height='{:.2f}' fill='{}'/>\n", x,
                     y, width, height, colour);
}

// Returns ticks at round numbers, each as a label and a fraction of the axis.
std::vector<std::pair<std::string, double>> ticks_of(const Axis& axis) {
  constexpr Uint128 kMostTicks = 11;
  Uint128 step = 1;
  for (int turn = 0; axis.count() > kMostTicks * step; ++turn)
    step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
  std::vector<std::pair<std::string, double>> ticks;
  for (Uint128 tick = (axis.first + step - 1) / step * step; tick <= axis.last; tick += step)
    ticks.emplace_back(str::format("{:.7g}", static_cast<double>(tick)),
                       (axis.fraction_of(tick) + axis.fraction_of(tick + 1)) / 2);
  return ticks;
}

// Draws the cells as one path for each colour. Adjacent cells in a row are merged into one stroke.
std::string marks_of(const Chart& chart, double bottom) {
  const std::size_t columns = chart.x.cells();
  std::map<std::string_view, std::string> paths;
  for (std::size_t at = 0, end = 0; at < chart.colours.size(); at = end) {
    while (++end % columns != 0 && chart.colours[end] == chart.colours[at]) {
    }
    if (!chart.colours[at].empty())
      paths[chart.colours[at]] += str::format("M{} {}h{}", at % columns, at / columns, end - at);
  }
  const double wide = kChartWidth / static_cast<double>(columns);
  const double high = chart.height / static_cast<double>(chart.y.cells());
  std::string marks = str::format(
      "<g transform='translate({} {:.3f}) scale({:.5f} {:.5f})' stroke-width='{:.4f}' "
      "shape-rendering='crispEdges'>\n",
      kLeft, bottom - high / 2, wide, -high,
      chart.fills_cells ? 1 : std::min(1.0, std::clamp(wide, 5.0, 12.0) / high));
  for (const auto& [colour, path] : paths)
    marks += str::format("<path stroke='{}' d='{}'/>\n", colour, path);
  return marks + "</g>\n";
}

std::string drawn(const Chart& chart, double top) {
  const double bottom = top + chart.height;
  std::string svg;
  for (const auto& [first, end, colour] : chart.bands) {
    const double from = chart.x.fraction_of(first);
    const double to = chart.x.fraction_of(std::min(end, chart.x.last + 1));
    svg +=
        svg_box(kLeft + kChartWidth * from, top, kChartWidth * (to - from), chart.height, colour);
  }
  svg += marks_of(chart, bottom);
  svg += svg_box(kLeft - 1, top, 1, chart.height + 1, "black") +
         svg_box(kLeft, bottom, kChartWidth, 1, "black");
  for (const auto& [label, fraction] : ticks_of(chart.x)) {
    const double x = kLeft + kChartWidth * fraction;
    svg += svg_box(x - 0.5, bottom, 1, 6, "black") +
           svg_text(x, bottom + 20, label, "text-anchor='middle' font-size='11'");
  }
  for (const auto& [label, fraction] : ticks_of(chart.y)) {
    const double y = bottom - chart.height * fraction;
    svg += svg_box(kLeft - 6, y - 0.5, 6, 1, "black") +
           svg_text(kLeft - 9, y + 4, label, "text-anchor='end' font-size='11'");
  }
  return svg +
         svg_text(kLeft + kChartWidth / 2, bottom + 42, chart.x.label, "text-anchor='middle'") +
         svg_text(-(top + bottom) / 2, 20, chart.y.label,
                  "text-anchor='middle' transform='rotate(-90)'");
}

}  // namespace

std::string as_svg(std::string_view title, std::span<const Chart> charts,
                   std::span<const LegendEntry> legend) {
  constexpr double kTop = 50;
  std::string body = svg_text(kLeft, 30, title, "font-size='16' font-weight='bold'");
  double y = kTop;
  for (const auto& [colour, text] : legend) {
    body += svg_box(kLegendLeft, y, 14, 14, colour) +
            svg_text(kLegendLeft + 22, y + 12, text, "font-size='12'");
    y += 22;
  }
  y = kTop;
  for (const Chart& chart : charts) {
    body += drawn(chart, y);
    y += chart.height + 64;
  }
  return str::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='13'>\n"
      "<title>{2}</title>\n{3}{4}</svg>\n",
      kPageWidth, y, as_svg_text(title), svg_box(0, 0, kPageWidth, y, "white"), body);
}

}  // namespace nimsum
